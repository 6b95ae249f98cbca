import type { JobRow } from '../../database/rows.ts';
import type { Workspace } from '../node/Workspace.ts';
import { ticks } from '../wakeUps.ts';
import { attempt } from './attempt.ts';
import { announce } from './jobs.ts';
import { claim, offerNext } from './leases.ts';
import { reviveJobs } from './reviveJobs.ts';
import { RunningJob } from './RunningJob.ts';

const REVIVE_EVERY_MS = 2000;

/** Does jobs until told to stop. Those in hand are then left for the next worker. */
export function startWorker(workspace: Workspace): () => Promise<void> {
  const { queue, log, features } = workspace;
  const inHand = new Set<RunningJob>();
  const stop = new AbortController();

  async function take(id: string): Promise<void> {
    const row = await claim(workspace, id);
    if (!row) return;
    const job = new RunningJob(workspace, row);
    inHand.add(job);
    void job.keepAlive();
    try {
      if (!stop.signal.aborted) await attempt(job, row);
    } finally {
      job.stop();
      inHand.delete(job);
    }
    if (stop.signal.aborted) await handBack(workspace, row);
    await offerNext(workspace, row);
  }

  async function revive(): Promise<void> {
    for await (const _ of ticks(REVIVE_EVERY_MS, stop.signal)) {
      const ids = [...inHand].map(({ id }) => id);
      await reviveJobs(workspace, ids).catch((error: unknown) =>
        log.warn(error, 'Lapsed jobs were not revived.'),
      );
    }
  }

  const takeSafely = (id: string): Promise<void> =>
    take(id).catch((error: unknown) => log.warn(error, 'A job was left to lapse.'));
  const background = features.flatMap(({ background = [] }) => background);
  const working = [
    queue.work(takeSafely, stop.signal),
    revive(),
    ...background.map((work) => work(workspace, stop.signal)),
  ];

  return async () => {
    stop.abort();
    for (const job of inHand) job.stop();
    await Promise.all(working);
  };
}

/** Queues a job again, so that the next worker need not wait for its lease to lapse. */
async function handBack({ prisma }: Workspace, job: JobRow): Promise<void> {
  const where = { id: job.id, attempt: job.attempt, state: 'RUNNING' } as const;
  await prisma.job.updateMany({ where, data: { state: 'QUEUED', leaseUntil: null } });
  await announce(prisma, job);
}
