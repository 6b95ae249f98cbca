import { Prisma } from '../../database/generated/client.ts';
import type { Transaction } from '../../database/openDatabase.ts';
import { INTO_SNAPSHOTS } from '../changes/snapshots.ts';
import { TREE } from '../topics/treeSnapshots.ts';

/** A snapshot holds the whole of a rule, so those from before this many edits are dropped. The tree's hold only what changed. */
export const RESTORABLE_EDITS = 1000;

/** One snapshot more than can be restored is kept, which tells that earlier ones may be gone. */
export async function rememberRule(
  transaction: Transaction,
  projectId: string,
  ruleId: string,
): Promise<void> {
  if (ruleId === TREE) return;
  const ofRule = Prisma.sql`"Snapshot" WHERE "projectId" = ${projectId}::uuid AND session = ${ruleId}`;
  await transaction.$executeRaw`
    WITH dropped AS (
      DELETE FROM ${ofRule} AND seq <= (SELECT seq FROM ${ofRule} ORDER BY seq DESC OFFSET ${RESTORABLE_EDITS} LIMIT 1))
    ${INTO_SNAPSHOTS}
    SELECT project.id, seq + 1, rule.id::text, 'rule', to_jsonb(rule) || jsonb_build_object('versionIds',
      ARRAY(SELECT "versionId" FROM "TrainingPage" WHERE "ruleId" = rule.id ORDER BY position))
    FROM "Rule" rule JOIN "Project" project ON project.id = "projectId" WHERE rule.id = ${ruleId}::uuid`;
}
