import { z } from 'zod';
import type { Transaction } from '../../database/openDatabase.ts';
import { RuleStatus } from '../../database/rows.ts';
import { parseRule } from '../../engine/extraction/index.ts';
import { LimitError } from '../../engine/InputError.ts';
import type { Actor } from '../node/Workspace.ts';
import { loadVersions } from '../pages/loadVersions.ts';
import { RESTORABLE_EDITS } from '../rules/ruleSnapshots.ts';
import { spreadsheetTask } from '../rules/ruleTasks.ts';
import { assignEndpointFields } from '../rules/assignEndpointFields.ts';
import { storeTrainingPages } from '../rules/storedRules.ts';
import { storeTrainingRecords } from '../rules/trainingRecords.ts';

/** A snapshot holds a rule's whole row. These are the columns that people edit, and its training pages. */
const STORED_RULE = z.object({
  name: z.string(),
  status: z.enum(RuleStatus),
  file: z.string(),
  urlPattern: z.string().nullable(),
  topicPageId: z.string().nullable(),
  linkSlotId: z.string().nullable(),
  detailRuleId: z.string().nullable(),
  versionIds: z.array(z.string()),
});

/** Works out a rule's spreadsheet as it was after a change, and answers with the write that brings both back. */
export async function prepareRuleRestore(
  { workspace: { prisma, engine }, projectId }: Actor,
  ruleId: string,
  seq: number,
): Promise<(transaction: Transaction) => Promise<void>> {
  const [{ state, editsSince }] = await prisma.$queryRaw<{ state: unknown; editsSince: number }[]>`
    SELECT state, count(*) OVER ()::int AS "editsSince" FROM "Snapshot"
    WHERE "projectId" = ${projectId}::uuid AND session = ${ruleId} AND seq > ${seq} ORDER BY seq LIMIT 1`;
  if (editsSince > RESTORABLE_EDITS) {
    throw new LimitError(
      `A rule can be restored to a point within its last ${RESTORABLE_EDITS.toLocaleString('en')} edits, and change ${seq} is earlier.`,
    );
  }
  const { versionIds, ...columns } = STORED_RULE.parse(state);
  const pages = await loadVersions(prisma, versionIds);
  const records = await engine.run(spreadsheetTask, { rule: parseRule(JSON.parse(columns.file)), pages });

  return async (transaction) => {
    await transaction.rule.update({
      where: { id: ruleId },
      data: { ...columns, revision: { increment: 1 } },
    });
    await assignEndpointFields(transaction, projectId);
    await storeTrainingPages(transaction, ruleId, versionIds);
    await storeTrainingRecords(transaction, ruleId, records);
  };
}
