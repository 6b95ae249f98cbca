import type { JobRow } from '../../database/rows.ts';
import { perNode } from '../node/perNode.ts';
import type { QueueEntry } from '../node/Queue.ts';
import type { Workspace } from '../node/Workspace.ts';
import { attempt } from './attempt.ts';
import { requeue } from './jobs.ts';
import { claim, queueNext } from './leases.ts';
import { RunningJob } from './RunningJob.ts';

export const jobsUnderWay = perNode(() => new Set<RunningJob>());

/** Does the job of a queue entry, if it can be claimed. One that cannot yet is queued again by `reviveJobs`. */
export async function takeJob(workspace: Workspace, entry: QueueEntry, stopping: AbortSignal): Promise<void> {
  const { id } = entry.data;
  const row = await claim(workspace, id);
  if (row) await run(workspace, row, stopping);
  const isLive = await workspace.prisma.job.count({ where: { id, state: { in: ['QUEUED', 'RUNNING'] } } });
  if (!isLive) await workspace.queue.complete(entry);
}

async function run(workspace: Workspace, row: JobRow, stopping: AbortSignal): Promise<void> {
  const job = new RunningJob(workspace, row);
  jobsUnderWay(workspace).add(job);
  try {
    await job.whileRenewing(stopping, () => attempt(job, row));
  } finally {
    jobsUnderWay(workspace).delete(job);
  }
  // So that the next worker need not wait for its lease to lapse.
  const where = { id: row.id, attempt: row.attempt, state: 'RUNNING' } as const;
  if (stopping.aborted)
    await workspace.prisma.$transaction((transaction) => requeue(workspace, transaction, where));
  await queueNext(workspace, row);
}
