import type { Transaction } from '../../database/openDatabase.ts';
import type { PageRow } from '../../database/rows.ts';

/** As many as a person will look at before running the rule again. */
export const MOST_UNSURE = 10;
/** From here up, a value is not worth a person's look. */
const SURE = 0.8;

/** Where a correction would teach a rule most. */
export async function unsurePages(
  prisma: Transaction,
  ruleId: string,
): Promise<{ page: PageRow; confidence: number }[]> {
  const rows = await prisma.$queryRaw<(PageRow & { confidence: number })[]>`
    SELECT page.*, confidence
    FROM (
      SELECT "pageId", min(confidence) AS confidence
      FROM "Run" run JOIN "Record" ON "runId" = run.id CROSS JOIN unnest(confidences) AS confidence
      WHERE "ruleId" = ${ruleId}::uuid AND "finishedAt" IS NOT NULL AND confidence < ${SURE}
      GROUP BY "pageId"
    ) AS unsure
    JOIN "Page" page ON page.id = "pageId" AND NOT removed
    WHERE page.id NOT IN (
      SELECT "pageId" FROM "TrainingPage" JOIN "PageVersion" ON id = "versionId" WHERE "ruleId" = ${ruleId}::uuid
    )
    ORDER BY confidence, position LIMIT ${MOST_UNSURE}`;
  return rows.map(({ confidence, ...page }) => ({ page, confidence }));
}
