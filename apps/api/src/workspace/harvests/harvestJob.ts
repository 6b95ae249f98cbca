import { z } from 'zod';
import type { Transaction } from '../../database/openDatabase.ts';
import type { JobRow, RuleRow } from '../../database/rows.ts';
import { counted } from '../../engine/counted.ts';
import { InputError } from '../../engine/InputError.ts';
import { applyEdit } from '../changes/applyEdit.ts';
import { searchAfter } from '../datasets/findDatasetsJob.ts';
import { followJob } from '../jobs/followJobs.ts';
import type { JobHandler } from '../jobs/JobHandler.ts';
import { cancelJob } from '../jobs/jobs.ts';
import type { RunningJob } from '../jobs/RunningJob.ts';
import { runAfter } from '../records/arrivals.ts';
import { CURRENT } from '../records/storage/Dataset.ts';
import { ruleStatus } from '../rules/ruleEdits.ts';

export const HARVEST_INPUT = z.object({
  crawlJobId: z.string(),
  /** The same for harvests that cover the same pages, and for those that also go about it in the same way. */
  coverage: z.string(),
  manner: z.string(),
});

/** Sees a crawl, the search for datasets and their runs through. Each has a job of its own, which is started only once. */
export const harvestJob: JobHandler<z.infer<typeof HARVEST_INPUT>> = {
  kind: 'HARVEST',
  lane: 'following',
  input: HARVEST_INPUT,
  async run(job, { crawlJobId }) {
    const { prisma } = job.workspace;
    const crawl = await follow(job, crawlJobId);
    const search = await follow(job, (await searchAfter(job, crawl)).id);
    await acceptProposals(job);
    const datasets = await datasetsOf(prisma, job.projectId);
    const runs: JobRow[] = [];
    for (const { id } of datasets) runs.push(await runAfter(job, crawl, id));
    for (const { id } of runs) await follow(job, id);
    await checkLayouts(prisma, datasets);

    const where = { jobId: { in: [crawl, search, ...runs].map(({ id }) => id) } };
    const failures = await prisma.failure.findMany({ where, orderBy: { position: 'asc' } });
    const found = datasets.length > 0 ? counted(datasets.length, 'dataset') : 'no dataset';
    await job.finish(`Found ${found}. ${crawl.detail}`)((transaction) =>
      job.noteFailures(transaction, failures),
    );
  },
};

/** A project's rules that were found for it, or that each crawl runs again. */
export function datasetsOf(prisma: Transaction, projectId: string): Promise<RuleRow[]> {
  const isKeptUp = { runs: { some: { ...CURRENT, scope: 'ALL_PAGES' } } } as const;
  return prisma.rule.findMany({
    where: { projectId, status: 'ACTIVE', OR: [{ proposal: { isNot: null } }, isKeptUp] },
    orderBy: { position: 'asc' },
  });
}

/** Reports another job's progress until that is done. It is cancelled if this one is. */
async function follow(job: RunningJob, id: string): Promise<JobRow> {
  for await (const other of followJob(job, id, job.signal)) {
    const { state, stage, done, total, detail, error } = other;
    if (state === 'DONE') return other;
    if (state === 'FAILED' || state === 'CANCELLED')
      throw new InputError(error ?? 'One of its jobs was cancelled.');
    if (stage) job.report({ stage, done, total: total ?? undefined }, detail ?? undefined);
  }
  if (await job.workspace.prisma.job.count({ where: { id: job.id, state: 'CANCELLED' } }))
    await cancelJob(job, id);
  throw job.signal.reason ?? new InputError('The project has been deleted.');
}

async function acceptProposals(job: RunningJob): Promise<void> {
  const offered = await job.workspace.prisma.proposal.findMany({
    where: { rule: { projectId: job.projectId, status: 'PROPOSED' } },
    orderBy: { rank: 'asc' },
  });
  for (const { ruleId } of offered)
    await applyEdit(job, ruleStatus, { ruleId, status: 'ACTIVE' }, { transact: job.write });
}

/** A run that was held back has ended well, but its dataset has the records of an earlier day. */
async function checkLayouts(prisma: Transaction, datasets: RuleRow[]): Promise<void> {
  for (const { id, detailRuleId, name } of datasets) {
    if (await prisma.layoutChange.count({ where: { ruleId: { in: [id, detailRuleId ?? id] } } })) {
      throw new InputError(
        `The site’s layout has changed, so “${name}” keeps its last good records. Repair or delete its rule.`,
      );
    }
  }
}
