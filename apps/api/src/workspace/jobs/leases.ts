// A worker holds a job by a lease that it keeps renewing. Leases go by the database's clock, which all nodes share.

import { Prisma } from '../../database/generated/client.ts';
import type { Transaction } from '../../database/openDatabase.ts';
import type { JobRow } from '../../database/rows.ts';
import { lockProject } from '../node/inProject.ts';
import type { Workspace } from '../node/Workspace.ts';
import { PLACES } from '../queue/lanes.ts';
import { handlerOf, handlersOf } from './JobHandler.ts';
import { offer } from './jobs.ts';
import { THIS_WORKER, countWorkers } from './workers.ts';

/** How long a job is left alone after the last sign of life from its worker. */
export const NEW_LEASE = Prisma.sql`clock_timestamp() + interval '15 seconds'`;

/** A job that has had this many attempts end badly would probably end the next one too. */
export const MAX_LAPSES = 5;

/**
 * A worker's death counts against all its jobs, since none can say which caused it. From this many on a job is a suspect,
 * and a worker does one suspect at a time: so the one that kills workers is given up, and the others are not.
 */
export const SUSPECT_LAPSES = 2;

export type Attempt = Pick<JobRow, 'id' | 'attempt'>;
export type JobProgress = Pick<JobRow, 'stage' | 'detail' | 'done' | 'total'>;

/**
 * Takes a queued job, unless its project already has half of all the places in its lane.
 * It then stays queued until one of those jobs ends, and the other half is left for other projects.
 */
export async function claim(workspace: Workspace, id: string): Promise<JobRow | undefined> {
  const { prisma } = workspace;
  const job = await prisma.job.findUnique({
    where: { id, state: 'QUEUED' },
    select: { projectId: true, kind: true, lapses: true },
  });
  if (!job) return undefined;
  const share = (PLACES[handlerOf(workspace, job.kind).lane] / 2) * Math.max(await countWorkers(prisma), 1);
  return prisma.$transaction(async (transaction) => {
    await lockProject(transaction, job.projectId);
    if ((await transaction.job.count({ where: { ...besides(workspace, job), state: 'RUNNING' } })) >= share)
      return;
    if (job.lapses >= SUSPECT_LAPSES && (await holdsSuspect(transaction))) return;
    const [row] = await transaction.$queryRaw<JobRow[]>`
      UPDATE "Job" SET state = 'RUNNING', attempt = attempt + 1, worker = ${THIS_WORKER}, "leaseUntil" = ${NEW_LEASE}
      WHERE id = ${id}::uuid AND state = 'QUEUED' RETURNING *`;
    return row;
  });
}

/** Whether this worker does. The lock keeps it from claiming two at once. */
async function holdsSuspect(transaction: Transaction): Promise<boolean> {
  await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${THIS_WORKER}))`;
  const where = { worker: THIS_WORKER, state: 'RUNNING', lapses: { gte: SUSPECT_LAPSES } } as const;
  return (await transaction.job.count({ where })) > 0;
}

/** Offers the job that has waited longest for the place that this one had. */
export async function offerNext(workspace: Workspace, ended: JobRow): Promise<void> {
  const next = await workspace.prisma.job.findFirst({
    where: { ...besides(workspace, ended), state: 'QUEUED' },
    orderBy: { position: 'asc' },
    select: { id: true, kind: true },
  });
  if (next) await offer(workspace, next);
}

function besides(
  workspace: Workspace,
  { projectId, kind }: Pick<JobRow, 'projectId' | 'kind'>,
): Prisma.JobWhereInput {
  const { lane } = handlerOf(workspace, kind);
  const kinds = handlersOf(workspace).flatMap((other) => (other.lane === lane ? other.kind : []));
  return { projectId, kind: { in: kinds } };
}

/** Notes progress, and answers whether the attempt still stands. Only the job's own worker may `extend` the lease. */
export async function renew(
  prisma: Transaction,
  { id, attempt }: Attempt,
  { progress, extend }: { progress?: JobProgress; extend: boolean },
): Promise<boolean> {
  const noted = progress
    ? Prisma.sql`, stage = ${progress.stage}, detail = ${progress.detail}, done = ${progress.done}, total = ${progress.total}`
    : Prisma.empty;
  const count = await prisma.$executeRaw`
    UPDATE "Job" SET "leaseUntil" = CASE WHEN ${extend} THEN ${NEW_LEASE} ELSE "leaseUntil" END ${noted}
    WHERE id = ${id}::uuid AND attempt = ${attempt} AND state = 'RUNNING'`;
  return count > 0;
}
