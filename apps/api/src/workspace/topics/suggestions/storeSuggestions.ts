import type { Transaction } from '../../../database/openDatabase.ts';

/** Replaces all of a project's suggestions. */
export async function storeSuggestions(
  transaction: Transaction,
  projectId: string,
  moves: { pageId: string; suggestedId: string }[],
): Promise<void> {
  await transaction.topic.updateMany({
    where: { projectId, suggestedParentId: { not: null } },
    data: { suggestedParentId: null },
  });
  await transaction.$executeRaw`
    UPDATE "Topic" SET "suggestedParentId" = "suggestedId"
    FROM json_to_recordset(${JSON.stringify(moves)}::json) AS move ("pageId" uuid, "suggestedId" uuid)
    WHERE "Topic"."pageId" = move."pageId"`;
}
