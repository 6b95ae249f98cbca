// A worker holds a job by a lease that it keeps renewing. Leases go by the database's clock, which all nodes share.

import { Prisma } from '../../database/generated/client.ts';
import type { Transaction } from '../../database/openDatabase.ts';
import type { JobRow } from '../../database/rows.ts';
import { lockProject } from '../node/inProject.ts';
import type { Workspace } from '../node/Workspace.ts';
import { handlerOf, handlersOf } from './JobHandler.ts';
import { requeue } from './jobs.ts';
import { PLACES } from './lanes.ts';
import { THIS_WORKER, countWorkers } from './workers.ts';

/** The end of a lease that begins now. */
export function leaseOf(milliseconds: number): Prisma.Sql {
  return Prisma.sql`clock_timestamp() + ${milliseconds} * interval '1 ms'`;
}

/**
 * When a worker dies, each of its jobs gets a lapse, since the cause is unknown. A job with this many is a suspect, and a
 * worker runs only one suspect at a time. So the job that kills workers is given up, and the others are not.
 */
const SUSPECT_LAPSES = 2;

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
    const running = await transaction.job.count({
      where: { ...sameProjectAndLane(workspace, job), state: 'RUNNING' },
    });
    if (running >= share || (job.lapses >= SUSPECT_LAPSES && (await holdsSuspect(transaction)))) {
      // `queueNext` passes over a job that has failed before. With no lease, it is queued again at the next check.
      if (job.lapses > 0)
        await transaction.job.updateMany({ where: { id, state: 'QUEUED' }, data: { leaseUntil: null } });
      return;
    }
    const [row] = await transaction.$queryRaw<JobRow[]>`
      UPDATE "Job" SET state = 'RUNNING', attempt = attempt + 1, worker = ${THIS_WORKER},
        "leaseUntil" = ${leaseOf(workspace.leaseTimes.jobMs)}
      WHERE id = ${id}::uuid AND state = 'QUEUED' RETURNING *`;
    return row;
  });
}

/** Whether this worker is running a suspect. The lock keeps it from claiming two at once. */
async function holdsSuspect(transaction: Transaction): Promise<boolean> {
  await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${THIS_WORKER}))`;
  const where = { worker: THIS_WORKER, state: 'RUNNING', lapses: { gte: SUSPECT_LAPSES } } as const;
  return (await transaction.job.count({ where })) > 0;
}

/** Queues the job that has waited longest for the place that this one had. One that has failed keeps to its back-off. */
export async function queueNext(workspace: Workspace, ended: JobRow): Promise<void> {
  const next = await workspace.prisma.job.findFirst({
    where: { ...sameProjectAndLane(workspace, ended), state: 'QUEUED', lapses: 0 },
    orderBy: { position: 'asc' },
    select: { id: true },
  });
  if (next)
    await workspace.prisma.$transaction((transaction) =>
      requeue(workspace, transaction, { ...next, state: 'QUEUED' }),
    );
}

function sameProjectAndLane(
  workspace: Workspace,
  { projectId, kind }: Pick<JobRow, 'projectId' | 'kind'>,
): Prisma.JobWhereInput {
  const { lane } = handlerOf(workspace, kind);
  const kinds = handlersOf(workspace).flatMap((other) => (other.lane === lane ? other.kind : []));
  return { projectId, kind: { in: kinds } };
}

/** Notes progress, and answers whether the attempt still stands. Without `extendMs`, the lease stays as it is. */
export async function renew(
  prisma: Transaction,
  { id, attempt }: Attempt,
  { progress, extendMs }: { progress?: JobProgress; extendMs?: number },
): Promise<boolean> {
  const noted = progress
    ? Prisma.sql`, stage = ${progress.stage}, detail = ${progress.detail}, done = ${progress.done}, total = ${progress.total}`
    : Prisma.empty;
  const count = await prisma.$executeRaw`
    UPDATE "Job" SET "leaseUntil" = ${extendMs ? leaseOf(extendMs) : Prisma.sql`"leaseUntil"`} ${noted}
    WHERE id = ${id}::uuid AND attempt = ${attempt} AND state = 'RUNNING'`;
  return count > 0;
}
