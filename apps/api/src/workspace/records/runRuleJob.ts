import { z } from 'zod';
import type { Transaction } from '../../database/openDatabase.ts';
import { RunScope } from '../../database/rows.ts';
import { counted } from '../../engine/counted.ts';
import { appendChange } from '../changes/changeLog.ts';
import type { ChangeKind } from '../changes/Edit.ts';
import type { JobHandler } from '../jobs/JobHandler.ts';
import type { PageFailure, RunningJob } from '../jobs/RunningJob.ts';
import { openRule } from '../rules/storedRules.ts';
import { checkLoss, findMismatch, holdBack, type LayoutMismatch } from './layout/checkLayout.ts';
import { pagesOfUnknownLayout } from './layout/pagesOfUnknownLayout.ts';
import { lastRepairOf } from './layout/ruleRepair.ts';
import { allowForDoubts } from './runs/allowForDoubts.ts';
import { carryOver } from './runs/carryOver.ts';
import { compareRuns, type ChangeCounts } from './runs/compareRuns.ts';
import { extractBatches, type ExtractedBatch } from './runs/extractBatches.ts';
import { fetchLinkedPages } from './runs/fetchLinkedPages.ts';
import { extractLinked, listsOn } from './runs/followLinks.ts';
import { keepIdentities } from './runs/keepIdentities.ts';
import { keepOverridesInPlace } from './runs/keepOverridesInPlace.ts';
import { beginRun, publishRun, type OpenRun } from './runs/OpenRun.ts';
import { pagesOfRun, type RunPage } from './runs/pagesOfRun.ts';
import { planRun, type RunPlan } from './runs/planRun.ts';
import { reclaimIds } from './storage/applyOverrides.ts';
import { currentRun, runTableOf } from './storage/Dataset.ts';
import { insertRecords } from './storage/insertRecords.ts';
import { indexingOf, sweepRecordTables } from './storage/recordTable.ts';
import { stampOf } from './storage/stamps.ts';

export const ruleRun: ChangeKind<{ ruleId: string; name: string; count: number }> = {
  name: 'ruleRun',
  session: ({ ruleId }) => ruleId,
  state: z.object({ ruleId: z.string(), name: z.string(), count: z.number() }),
  describe: ({ name, count }) => ({
    type: 'RuleRun',
    description: `ran “${name}”, and got ${counted(count, 'record')}`,
  }),
};

declare module '../node/Workspace.ts' {
  interface Feature {
    /** A run's differences are stored. What this answers with is done in the transaction that shows its records. */
    onRun?(
      job: RunningJob,
      run: OpenRun,
      counts: ChangeCounts,
    ): Promise<(transaction: Transaction) => Promise<void>>;
  }
}

const OPTIONS = z.object({
  /** Replaces the records even if the layout has changed. */
  force: z.boolean().optional(),
  /** Fetches anew the linked pages that no crawl reaches. */
  refresh: z.boolean().optional(),
});

const INPUT = OPTIONS.extend({ ruleId: z.string(), scope: z.enum(RunScope) });

export const runRuleJob: JobHandler<z.infer<typeof INPUT>> = {
  kind: 'RUN_RULE',
  lane: 'processing',
  input: INPUT,
  run: (job, { ruleId, scope, ...options }) => runRule(job, ruleId, scope, options),
};

/** Finishes a job by running a rule. The new records replace the last run's whole, or not at all. */
export async function runRule(
  job: RunningJob,
  ruleId: string,
  scope: RunScope,
  { force, refresh }: z.infer<typeof OPTIONS> = {},
): Promise<void> {
  const { prisma } = job.workspace;
  const plan = await planRun(prisma, await openRule(prisma, ruleId));
  const extract = await prepare(job, plan, scope, refresh);
  const mismatches = force ? [] : await findMismatches(job, plan);
  if (mismatches.length > 0) return holdBack(job, plan.row, mismatches);
  const open = await job.write((transaction) => beginRun(transaction, plan, { jobId: job.id, scope }));
  try {
    await complete(job, plan, open, extract, force);
  } catch (error) {
    const isGivenUp = !job.signal.aborted && (await prisma.run.count({ where: { id: open.run.id } })) === 0;
    if (!isGivenUp) throw error;
    await job.finish('A later run of the rule took its place.')(async () => {});
  } finally {
    await prisma.run.deleteMany({ where: { id: open.run.id, finishedAt: null } });
    await sweepRecordTables(prisma);
  }
}

type Extract = (open: OpenRun, pages: RunPage[]) => AsyncIterable<ExtractedBatch>;

/** For a rule that follows a link, this reads the lists and fetches the linked pages, before the run begins. */
async function prepare(
  job: RunningJob,
  { row, rule, following }: RunPlan,
  scope: RunScope,
  refresh?: boolean,
): Promise<Extract> {
  if (!following) return ({ run, columns }, pages) => extractBatches(job, rule, { run, columns }, pages);
  const plan = { rule, following };
  const lists = await listsOn(job, plan, await pagesOfRun(job.workspace.prisma, row, scope));
  await fetchLinkedPages(
    job,
    lists.flatMap(({ links }) => links),
    { refresh },
  );
  return async function* (open, pages) {
    const unfit = await pagesOfUnknownLayout(job.workspace.prisma, open, following.row);
    yield* extractLinked(job, plan, open, await listsOn(job, plan, pages, lists), unfit);
  };
}

/** Checks the rule, and the one that it follows. */
async function findMismatches(job: RunningJob, { row, following }: RunPlan): Promise<LayoutMismatch[]> {
  const last = await currentRun(job.workspace.prisma, row.id);
  if (!last) return [];
  job.report({ stage: 'Checking the layout', done: 0 });
  const rules = following ? [row, following.row] : [row];
  const checked = await Promise.all(rules.map((rule) => findMismatch(job, rule, runTableOf(last))));
  return checked.filter((mismatch) => mismatch !== null);
}

async function complete(
  job: RunningJob,
  plan: RunPlan,
  open: OpenRun,
  extract: Extract,
  force = false,
): Promise<void> {
  const { prisma } = job.workspace;
  const { run, columns, before } = open;
  const listed = await pagesOfRun(prisma, plan.row, run.scope);
  // Later pages are extracted as arrivals.
  const pages = listed.filter(({ position }) => position <= run.lastPagePosition);
  const { recordCount: found, repeats, failures } = await fill(job, plan, open, pages, extract);
  if (failures.length > 0) await job.write((transaction) => job.noteFailures(transaction, failures));
  const loss = found === 0 && !force && (await checkLoss(job, plan.row, run));
  if (loss) return holdBack(job, plan.row, [loss]);

  // What a person's edit of the rule leaves out is meant to go.
  const isSameRule =
    before?.run.ruleRevision === run.ruleRevision ||
    ((await lastRepairOf(prisma, plan.row))?.seq ?? 0) > (before?.run.projectSeq ?? Infinity);
  const recordCount = found + (isSameRule ? await allowForDoubts(prisma, open) : 0);
  await keepIdentities(prisma, open);
  await keepOverridesInPlace(prisma, open);
  await reclaimIds(prisma, open);
  const progress = { done: pages.length, total: pages.length };
  job.report({ stage: 'Storing the records', ...progress }, counted(recordCount, 'record'));
  for (const statement of indexingOf(run, columns, recordCount)) {
    job.signal.throwIfAborted();
    await prisma.$executeRaw(statement);
  }
  const changes = before
    ? await compareRuns(prisma, before, open)
    : { addedCount: recordCount, changedCount: 0, removedCount: 0 };

  const writes = await Promise.all(job.workspace.features.map(({ onRun }) => onRun?.(job, open, changes)));

  const summary = `Found ${counted(recordCount, 'record')} in ${counted(pages.length, 'page')}`;
  const unread = failures.length > 0 ? ` Could not read ${counted(failures.length, 'page')}.` : '';
  const repeated = repeats > 0 ? ` Left out ${counted(repeats, 'repeated listing')}.` : '';
  const detail = `${summary}${before ? `: ${inWords(changes)}` : ''}.${repeated}${unread}`;
  await job.finish(detail)(async (transaction) => {
    await publishRun(transaction, plan, open, { ...changes, recordCount });
    const after = { ruleId: run.ruleId, name: plan.row.name, count: recordCount };
    await appendChange(transaction, job, ruleRun, { after });
    for (const write of writes) await write?.(transaction);
  });
}

/** No one else reads or writes the table yet, so the project is not locked meanwhile. */
async function fill(
  job: RunningJob,
  { row, rule: { distinct } }: RunPlan,
  open: OpenRun,
  pages: RunPage[],
  extract: Extract,
): Promise<{ recordCount: number; repeats: number; failures: PageFailure[] }> {
  const { prisma } = job.workspace;
  const { run, before } = open;
  // A page may fail both as a list and as a linked page.
  const failures = new Map<string, PageFailure>();
  let [done, listed, stored] = [0, 0, 0];
  job.report({ stage: 'Finding records', done, total: pages.length });
  const unfit = await pagesOfUnknownLayout(prisma, open, row);
  const readable = pages.filter(({ pageId }) => !unfit.has(pageId));
  for await (const found of extract(open, readable)) {
    job.signal.throwIfAborted();
    for (const failure of found.failures) failures.set(failure.url, failure);
    if (found.count > 0)
      stored += await insertRecords(prisma, open, found.rows, { stamp: stampOf(run), before, distinct });
    [done, listed] = [done + found.batch.length, listed + found.count];
    job.report(
      { stage: 'Finding records', done, total: pages.length },
      `${counted(stored, 'record')} so far`,
    );
  }
  const failed = pages.filter(({ url, pageId }) => failures.has(url) || unfit.has(pageId));
  return {
    recordCount: stored + (await carryOver(prisma, open, failed)),
    repeats: listed - stored,
    failures: [...failures.values()],
  };
}

function inWords({ addedCount, changedCount, removedCount }: ChangeCounts): string {
  const [added, changed, removed] = [addedCount, changedCount, removedCount].map((count) =>
    count.toLocaleString('en'),
  );
  return `${added} added, ${changed} changed, ${removed} removed`;
}
