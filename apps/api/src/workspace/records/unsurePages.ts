import type { Transaction } from '../../database/openDatabase.ts';
import type { PageRow } from '../../database/rows.ts';
import { currentRun } from './storage/Dataset.ts';
import { MIN_SURE_CONFIDENCE, tableOf } from './storage/recordTable.ts';

/** As many as a person will look at before running the rule again. */
export const MAX_UNSURE = 10;

/** The pages that a rule's last run was least sure of, where a correction would help most. */
export async function unsurePages(
  prisma: Transaction,
  ruleId: string,
): Promise<{ page: PageRow; confidence: number }[]> {
  const run = await currentRun(prisma, ruleId);
  if (!run) return [];
  const rows = await prisma.$queryRaw<(PageRow & { confidence: number })[]>`
    SELECT page.*, confidence
    FROM (
      SELECT "pageId", round(min(confidence)::numeric, 2)::float8 AS confidence FROM ${tableOf(run)}
      WHERE confidence < ${MIN_SURE_CONFIDENCE}::float8
      GROUP BY "pageId"
    ) AS unsure
    JOIN "Page" page ON page.id = "pageId" AND NOT removed
    WHERE page.id NOT IN (
      SELECT "pageId" FROM "TrainingPage" JOIN "PageVersion" ON id = "versionId" WHERE "ruleId" = ${ruleId}::uuid
    )
    ORDER BY confidence, position LIMIT ${MAX_UNSURE}`;
  return rows.map(({ confidence, ...page }) => ({ page, confidence }));
}
