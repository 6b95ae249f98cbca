import type { JobRow, RuleRow, RunRow } from '../../database/rows.ts';
import { LimitError } from '../../engine/InputError.ts';
import { startJob } from '../jobs/jobs.ts';
import type { RunningJob } from '../jobs/RunningJob.ts';
import type { Actor } from '../node/Workspace.ts';
import { definitionOf } from '../rules/storedRules.ts';
import { checkLayout } from './layout/checkLayout.ts';
import { once } from './query/once.ts';
import { runRuleJob } from './runRuleJob.ts';
import { extractBatches } from './runs/extractBatches.ts';
import { pagesOfRun } from './runs/pagesOfRun.ts';
import { amend } from './storage/amend.ts';
import { CURRENT, runTableOf } from './storage/Dataset.ts';
import { insertRecords } from './storage/insertRecords.ts';

/** The runs that are kept up with a project's pages: each active rule's last, if that was on all of them. */
async function keptRuns({ workspace, projectId }: RunningJob): Promise<(RunRow & { rule: RuleRow })[]> {
  return workspace.prisma.run.findMany({
    where: { ...CURRENT, scope: 'ALL_PAGES', rule: { projectId, status: 'ACTIVE' } },
    include: { rule: true },
  });
}

/**
 * Adds the records of pages that are new to the project. It changes and removes none: that is left to the run at the
 * crawl's end. So are rules that need the tree or linked pages, those edited since, and those whose layout has changed.
 */
export async function extractArrivals(job: RunningJob): Promise<void> {
  for (const { rule, ...run } of await keptRuns(job)) {
    if (rule.revision === run.ruleRevision && !rule.topicPageId && !rule.detailRuleId)
      await addNew(job, rule, run);
  }
}

async function addNew(job: RunningJob, row: RuleRow, run: RunRow): Promise<void> {
  const [table, rule] = [runTableOf(run), definitionOf(row)];
  let seen = run.lastPagePosition;
  const symptoms = once(() => checkLayout(job, row, table));
  const pages = await pagesOfRun(job.workspace.prisma, row, run.scope, seen);
  for await (const { rows, count, batch } of extractBatches(job, rule, table, pages)) {
    if (count > 0 && (await symptoms()).length > 0) return;
    const lastPagePosition = batch[batch.length - 1].position;
    const isStored = await job.write(async (transaction) => {
      // Another crawl may have been first, or a run have begun that would take these for removed.
      const claimed = await transaction.run.updateMany({
        where: {
          id: run.id,
          ...CURRENT,
          lastPagePosition: seen,
          rule: { runs: { none: { finishedAt: null } } },
        },
        data: { lastPagePosition },
      });
      if (claimed.count === 0) return false;
      if (count === 0) return true;
      const stamp = await amend(transaction, run);
      const added = await insertRecords(transaction, table, rows, { stamp, distinct: rule.distinct });
      await transaction.run.update({ where: { id: run.id }, data: { recordCount: { increment: added } } });
      return true;
    });
    if (!isStored) return;
    seen = lastPagePosition;
  }
}

/** The run of a rule that follows a crawl or an upload. It is started once, however often it is asked for. */
export function runAfter(
  actor: Actor,
  { id, kind }: Pick<JobRow, 'id' | 'kind'>,
  ruleId: string,
): Promise<JobRow> {
  const input = { ruleId, scope: 'ALL_PAGES', refresh: kind === 'CRAWL' } as const;
  return startJob(actor, runRuleJob, input, { opId: `${id} ${ruleId}` });
}

/** Runs the kept rules again, when a crawl or an upload has ended. */
export async function rerunRules(job: RunningJob): Promise<void> {
  try {
    for (const { ruleId } of await keptRuns(job)) await runAfter(job, job, ruleId);
  } catch (error) {
    // With too many jobs waiting, the rest show as out of date. The crawl itself has succeeded.
    if (!(error instanceof LimitError)) throw error;
  }
}
