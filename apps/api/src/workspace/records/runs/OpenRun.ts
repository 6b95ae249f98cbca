import { notify } from '../../../database/Notifications.ts';
import type { Transaction } from '../../../database/openDatabase.ts';
import type { RunScope } from '../../../database/rows.ts';
import { recordsChannel } from '../storage/amend.ts';
import { applyOverrides } from '../storage/applyOverrides.ts';
import { currentRun, runTableOf, type RunTable } from '../storage/Dataset.ts';
import { createRecordTable, tableOf } from '../storage/recordTable.ts';
import { latestStampOf } from '../storage/stamps.ts';
import type { ChangeCounts } from './compareRuns.ts';
import type { RunPlan } from './planRun.ts';

export interface OpenRun extends RunTable {
  /** The run that it will replace, as that was when this one began. */
  before?: RunTable;
}

/** Begins a run with an empty table. Any other that the rule has under way is given up for it. */
export async function beginRun(
  transaction: Transaction,
  { row, columns, keySlotIds, following }: RunPlan,
  { jobId, scope }: { jobId: string; scope: RunScope },
): Promise<OpenRun> {
  const { id: ruleId, projectId } = row;
  await transaction.run.deleteMany({ where: { ruleId, finishedAt: null } });
  const last = await currentRun(transaction, ruleId);
  const number = (last?.number ?? 0) + 1;
  const project = await transaction.project.findUniqueOrThrow({ where: { id: projectId } });
  const pages = await transaction.page.aggregate({ where: { projectId }, _max: { position: true } });
  const run = await transaction.run.create({
    data: {
      ruleId,
      jobId,
      number,
      scope,
      columns,
      keySlotIds,
      keySince: last && last.keySlotIds.join() === keySlotIds.join() ? last.keySince : number,
      ruleRevision: row.revision,
      detailRevision: following?.row.revision,
      projectSeq: project.seq,
      lastPagePosition: pages._max.position ?? 0,
    },
  });
  await createRecordTable(transaction, run, columns);
  return { run, columns, before: last ? runTableOf(last) : undefined };
}

/** Shows a run's records in place of the last run's, with the overrides that stand at this moment. */
export async function publishRun(
  transaction: Transaction,
  { rule, following }: RunPlan,
  { run, columns, before }: OpenRun,
  counts: ChangeCounts & { recordCount: number },
): Promise<void> {
  const now = new Date();
  await transaction.run.update({ where: { id: run.id }, data: { ...counts, finishedAt: now } });
  const ruleIds = [run.ruleId, ...(following ? [following.row.id] : [])];
  await transaction.layoutChange.deleteMany({ where: { ruleId: { in: ruleIds } } });
  await applyOverrides(transaction, { run, columns }, { locale: rule.locale });
  await notify(transaction, recordsChannel(run.ruleId));
  if (!before) return;
  await transaction.run.update({ where: { id: before.run.id }, data: { replacedAt: now } });
  // A record may have been overridden after this run had copied its stamp.
  await transaction.$executeRaw`
    UPDATE ${tableOf(run)} new SET "changedAt" = old."changedAt" FROM ${tableOf(before.run)} old
    WHERE old."changedAt" > ${latestStampOf(before.run)}::float8 AND new.id = old.id AND new."changedAt" < old."changedAt"`;
}
