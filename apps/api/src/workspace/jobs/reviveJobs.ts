import { Prisma } from '../../database/generated/client.ts';
import type { Transaction } from '../../database/openDatabase.ts';
import type { JobRow } from '../../database/rows.ts';
import type { Workspace } from '../node/Workspace.ts';
import { announce, endJob, offer } from './jobs.ts';
import { MAX_LAPSES, NEW_LEASE, SUSPECT_LAPSES } from './leases.ts';
import { CONNECTED_WORKERS, THIS_WORKER } from './workers.ts';

/** Time enough for a worker that has only lost its connection to open another, and renew its leases. */
const LAST_CHANCE = Prisma.sql`now() + interval '3 seconds'`;

type Lapsed = Pick<JobRow, 'id' | 'projectId' | 'kind' | 'lapses'> & { wasRunning: boolean };

/**
 * Offers again each job whose lease has lapsed: its worker has died or given it up, or its place in the queue was lost.
 * One that is `inHand`, or that is being written, has a worker which is only slow. A suspect that waits is offered each time.
 */
export async function reviveJobs(workspace: Workspace, inHand: string[]): Promise<void> {
  const { prisma, log } = workspace;
  await shortenLeases(prisma, inHand);
  const revived = await prisma.$transaction(async (transaction) => {
    const jobs = await transaction.$queryRaw<Lapsed[]>`
      UPDATE "Job" job SET state = 'QUEUED', lapses = lapses + "wasRunning"::int, "leaseUntil" = ${NEW_LEASE}
      FROM (
        SELECT id, state = 'RUNNING' AS "wasRunning" FROM "Job"
        WHERE state IN ('QUEUED', 'RUNNING') AND id <> ALL (${inHand}::uuid[])
          AND (coalesce("leaseUntil" < now(), true) OR (state = 'QUEUED' AND lapses >= ${SUSPECT_LAPSES}))
        FOR NO KEY UPDATE SKIP LOCKED
      ) lapsed
      WHERE job.id = lapsed.id RETURNING job.id, "projectId", kind, lapses, "wasRunning"`;
    for (const job of jobs.filter(({ wasRunning }) => wasRunning)) {
      log.info({ job: job.id, kind: job.kind }, 'A job’s lease has lapsed.');
      const error = `The server stopped ${MAX_LAPSES} times while doing this, so it was given up.`;
      if (job.lapses < MAX_LAPSES) await announce(transaction, job);
      else await endJob(transaction, { id: job.id }, { state: 'FAILED', error });
    }
    return jobs;
  });
  for (const job of revived) await offer(workspace, job);
}

/**
 * A whole lease is for a worker that has fallen silent. One that is killed loses its connection at once, and this one
 * knows which of its own jobs it dropped while the database was away.
 */
async function shortenLeases(prisma: Transaction, inHand: string[]): Promise<void> {
  await prisma.$executeRaw`
    UPDATE "Job" SET "leaseUntil" = ${LAST_CHANCE} WHERE id IN (
      SELECT id FROM "Job"
      WHERE state = 'RUNNING' AND "leaseUntil" > ${LAST_CHANCE} AND id <> ALL (${inHand}::uuid[])
        AND (worker = ${THIS_WORKER} OR worker NOT IN (${CONNECTED_WORKERS}))
      FOR NO KEY UPDATE SKIP LOCKED
    )`;
}
