import type { JobRow } from '../../database/rows.ts';
import type { Workspace } from '../node/Workspace.ts';
import { ticks } from '../wakeUps.ts';
import { enqueue, MAX_LAPSES } from './enqueue.ts';
import { leaseOf } from './leases.ts';
import { retry } from './retries.ts';
import { jobsUnderWay } from './takeJob.ts';
import { CONNECTED_WORKERS, THIS_WORKER } from './workers.ts';

const GIVEN_UP = `The server stopped ${MAX_LAPSES} times while doing this, so it was given up.`;

/** Looks after lapsed leases, until the signal is given. */
export async function reviveJobs(workspace: Workspace, signal: AbortSignal): Promise<void> {
  for await (const _ of ticks(workspace.leaseTimes.checkMs, signal)) {
    const underWay = [...jobsUnderWay(workspace)].map(({ id }) => id);
    await shortenLeases(workspace, underWay)
      .then(() => reviveLapsed(workspace, underWay))
      .catch((error: unknown) => workspace.log.warn(error, 'Lapsed jobs were not revived.'));
  }
}

/**
 * A running job whose lease has lapsed has lost its worker, unless it is under way here or its row is locked by a write.
 * A queued one gets a new entry: it may have been passed over for lack of a place, or have come from a backup.
 */
function reviveLapsed(workspace: Workspace, underWay: string[]): Promise<void> {
  const { prisma, leaseTimes, log } = workspace;
  return prisma.$transaction(async (transaction) => {
    const jobs = await transaction.$queryRaw<JobRow[]>`
      UPDATE "Job" SET "leaseUntil" = ${leaseOf(leaseTimes.jobMs)} WHERE id IN (
        SELECT id FROM "Job"
        WHERE state IN ('QUEUED', 'RUNNING') AND id <> ALL (${underWay}::uuid[]) AND coalesce("leaseUntil" < now(), true)
        FOR NO KEY UPDATE SKIP LOCKED
      ) RETURNING *`;
    for (const job of jobs) {
      if (job.state === 'RUNNING') {
        log.info({ job: job.id, kind: job.kind }, 'A job’s lease has lapsed.');
        await retry(workspace, transaction, job, GIVEN_UP);
      } else await enqueue(workspace, transaction, job);
    }
  });
}

/**
 * A whole lease is for a worker that has fallen silent. One that is killed loses its connection at once, and this one
 * knows which of its own jobs it dropped while the database was away.
 */
async function shortenLeases({ prisma, leaseTimes }: Workspace, underWay: string[]): Promise<void> {
  const soon = leaseOf(leaseTimes.reconnectMs);
  await prisma.$executeRaw`
    UPDATE "Job" SET "leaseUntil" = ${soon} WHERE id IN (
      SELECT id FROM "Job"
      WHERE state = 'RUNNING' AND "leaseUntil" > ${soon} AND id <> ALL (${underWay}::uuid[])
        AND (worker = ${THIS_WORKER} OR worker NOT IN (${CONNECTED_WORKERS}))
      FOR NO KEY UPDATE SKIP LOCKED
    )`;
}
