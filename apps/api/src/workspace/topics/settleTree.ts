import type { Transaction } from '../../database/openDatabase.ts';
import { settleParents, type Placement } from './settleParents.ts';

export type Inferred = Map<string, Pick<Placement, 'inferredParentId' | 'confidence'>>;

/** Brings a project's topics in line with its pages and corrections, and with a new inference if one is given. */
export async function settleTree(
  transaction: Transaction,
  projectId: string,
  inferred?: Inferred,
): Promise<void> {
  const { rootPageId, hierarchy } = await transaction.project.findUniqueOrThrow({
    where: { id: projectId },
    include: { hierarchy: true },
  });
  if (!rootPageId || !hierarchy) return;

  const stored = await transaction.$queryRaw<(Placement & { isNew: boolean })[]>`
    SELECT page.id AS "pageId", page.removed, topic."pageId" IS NULL AS "isNew",
      topic."inferredParentId", topic."correctedParentId", topic.confidence, topic."parentId"
    FROM "Page" page LEFT JOIN "Topic" topic ON topic."pageId" = page.id
    WHERE page."projectId" = ${projectId}::uuid ORDER BY page.position`;
  const proposed = stored.map((placement) => ({ ...placement, ...inferred?.get(placement.pageId) }));
  const changed = settleParents(proposed, rootPageId).filter((settled, index) => {
    const { isNew, parentId, inferredParentId, confidence } = stored[index];
    return (
      isNew ||
      settled.parentId !== parentId ||
      settled.inferredParentId !== inferredParentId ||
      settled.confidence !== confidence
    );
  });

  await transaction.$executeRaw`
    INSERT INTO "Topic" ("pageId", "inferredParentId", confidence, "parentId")
    SELECT * FROM jsonb_to_recordset(${JSON.stringify(changed)}::jsonb)
      AS topic ("pageId" uuid, "inferredParentId" uuid, confidence float8, "parentId" uuid)
    ON CONFLICT ("pageId") DO UPDATE SET
      "inferredParentId" = excluded."inferredParentId", confidence = excluded.confidence, "parentId" = excluded."parentId"`;
}
