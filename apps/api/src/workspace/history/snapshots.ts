// Each of these keeps something as it stands, under the number of the change that its transaction is about to make.
// So its state at any point is its first snapshot after that point, or else its state now.

import { Prisma } from '../../database/generated/client.ts';
import type { Transaction } from '../../database/openDatabase.ts';
import { TREE } from '../changes/Edit.ts';

/** The parts of the tree are its pages, by id, and this. A rule is in one part. */
export const INFERENCE = 'inference';

const INTO_SNAPSHOTS = Prisma.sql`INSERT INTO "Snapshot" ("projectId", seq, session, part, state)`;

/** A snapshot holds the whole of a rule, so those from before this many edits are dropped. The tree's hold only what changed. */
export const RESTORABLE_EDITS = 1000;

/** One snapshot more than can be restored is kept, which tells that earlier ones may be gone. */
export async function rememberRule(
  transaction: Transaction,
  projectId: string,
  ruleId: string,
): Promise<void> {
  const ofRule = Prisma.sql`"Snapshot" WHERE "projectId" = ${projectId}::uuid AND session = ${ruleId}`;
  await transaction.$executeRaw`
    WITH dropped AS (
      DELETE FROM ${ofRule} AND seq <= (SELECT seq FROM ${ofRule} ORDER BY seq DESC OFFSET ${RESTORABLE_EDITS} LIMIT 1))
    ${INTO_SNAPSHOTS}
    SELECT project.id, seq + 1, rule.id::text, 'rule', to_jsonb(rule) || jsonb_build_object('versionIds',
      ARRAY(SELECT "versionId" FROM "TrainingPage" WHERE "ruleId" = rule.id ORDER BY position))
    FROM "Rule" rule JOIN "Project" project ON project.id = "projectId" WHERE rule.id = ${ruleId}::uuid`;
}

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

/** A table of `part` and `state`: the parts that have changed since a point, as they were at it. */
export function statesAt(projectId: string, session: string, seq: number): Prisma.Sql {
  return Prisma.sql`(
    SELECT DISTINCT ON (part) part, state FROM "Snapshot"
    WHERE "projectId" = ${projectId}::uuid AND session = ${session} AND seq > ${seq} ORDER BY part, seq)`;
}
