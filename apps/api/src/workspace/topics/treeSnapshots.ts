import { Prisma } from '../../database/generated/client.ts';
import type { Transaction } from '../../database/openDatabase.ts';
import { INTO_SNAPSHOTS } from '../changes/snapshots.ts';

/** The tree's session. Every other one is named by the id of a rule. */
export const TREE = 'tree';

/** The tree's snapshots have a part for each page, by its id, and this one. */
export const INFERENCE = 'inference';

export async function rememberTopics(
  transaction: Transaction,
  pageIds: string[],
  only?: 'placed',
): Promise<void> {
  await transaction.$executeRaw(rememberingTopics(pageIds, only));
}

/** The same, for the `WITH` of the statement that changes them. With `placed`, only the pages that are in the tree. */
export function rememberingTopics(pageIds: string[], only?: 'placed'): Prisma.Sql {
  return Prisma.sql`${INTO_SNAPSHOTS}
    SELECT project.id, seq + 1, ${TREE}, page.id::text, jsonb_build_object('removed', removed, 'name', topic.name,
      'inferredParentId', "inferredParentId", 'confidence', confidence, 'originalId', "originalId",
      'correctedParentId', "correctedParentId", 'dismissedParentIds', "dismissedParentIds")
    FROM "Page" page JOIN "Project" project ON project.id = page."projectId" LEFT JOIN "Topic" topic ON "pageId" = page.id
    WHERE page.id = ANY (${pageIds}::uuid[]) AND (${!only} OR "pageId" IS NOT NULL)
    ON CONFLICT DO NOTHING`;
}

export async function rememberInference(transaction: Transaction, projectId: string): Promise<void> {
  await transaction.$executeRaw`${INTO_SNAPSHOTS}
    SELECT id, seq + 1, ${TREE}, ${INFERENCE},
      jsonb_build_object('rootPageId', "rootPageId", 'method', method, 'lambda', lambda, 'gamma', gamma)
    FROM "Project" JOIN "Hierarchy" ON "projectId" = id WHERE id = ${projectId}::uuid`;
}
