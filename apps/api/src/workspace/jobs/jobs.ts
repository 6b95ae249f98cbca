import type { Prisma } from '../../database/generated/client.ts';
import { notify } from '../../database/Notifications.ts';
import type { Transaction } from '../../database/openDatabase.ts';
import type { JobRow, JobState } from '../../database/rows.ts';
import { LimitError } from '../../engine/InputError.ts';
import { inProject } from '../node/inProject.ts';
import type { Actor, Workspace } from '../node/Workspace.ts';
import { reusedOpId } from '../Refusal.ts';
import type { JobHandler } from './JobHandler.ts';
import { enqueue } from './enqueue.ts';

export const UNFINISHED: JobState[] = ['QUEUED', 'RUNNING', 'PAUSED'];
const MAX_UNFINISHED = 100;

/** Wakes those who follow a job. */
export function announce(prisma: Transaction, job: Pick<JobRow, 'id' | 'projectId'>): Promise<void> {
  return notify(prisma, `jobs:${job.projectId}`, job.id);
}

interface StartOptions {
  opId?: string | null;
  /** If a job of this kind is unfinished, whoever started it, that one is returned and no other is made. */
  shared?: boolean;
  uploads?: { path: string; bytes: Uint8Array<ArrayBuffer> }[];
  /** A write that is made if and only if the job is. */
  alongside?: (transaction: Transaction, job: JobRow) => Promise<unknown>;
}

export function startJob<Input extends object>(
  actor: Actor,
  { kind }: JobHandler<Input>,
  input: NoInfer<Input>,
  { opId, shared, uploads = [], alongside }: StartOptions,
): Promise<JobRow> {
  const { projectId, userId: actorId } = actor;
  return inProject(actor)(async (transaction) => {
    const repeated = opId && (await transaction.job.findFirst({ where: { projectId, actorId, opId } }));
    if (repeated && repeated.kind !== kind) throw reusedOpId();
    if (repeated) return repeated;
    const underWay =
      shared && (await transaction.job.findFirst({ where: { projectId, kind, state: { in: UNFINISHED } } }));
    if (underWay) return underWay;
    if (
      (await transaction.job.count({ where: { projectId, state: { in: UNFINISHED } } })) >= MAX_UNFINISHED
    ) {
      throw new LimitError(
        `This project has ${MAX_UNFINISHED} unfinished jobs. Wait for one, or cancel one.`,
      );
    }
    const created = await transaction.job.create({
      data: {
        projectId,
        actorId,
        opId,
        kind,
        input,
        uploads: { createMany: { data: uploads } },
      },
    });
    await alongside?.(transaction, created);
    await enqueue(actor.workspace, transaction, created);
    await announce(transaction, created);
    return created;
  });
}

/** Sets how a job ended, unless it has ended already or no longer matches `where`. */
export async function endJob(
  transaction: Transaction,
  where: Prisma.JobWhereInput & { id: string },
  ending: { state: 'DONE' | 'FAILED' | 'CANCELLED'; error?: string },
): Promise<JobRow | undefined> {
  const [job] = await transaction.job.updateManyAndReturn({
    where: { ...where, state: { in: UNFINISHED } },
    data: { ...ending, stage: null, leaseUntil: null },
  });
  if (!job) return;
  await transaction.upload.deleteMany({ where: { jobId: job.id } });
  await transaction.step.deleteMany({ where: { jobId: job.id } });
  await announce(transaction, job);
  return job;
}

export async function failJob(
  workspace: Workspace,
  transaction: Transaction,
  where: Prisma.JobWhereInput & { id: string },
  error?: string,
): Promise<void> {
  const job = await endJob(transaction, where, { state: 'FAILED', error });
  if (job) for (const { onJobFailed } of workspace.features) await onJobFailed?.(workspace, transaction, job);
}

declare module '../node/Workspace.ts' {
  interface Feature {
    /** Called in the transaction that ends a job as failed. */
    onJobFailed?(workspace: Workspace, transaction: Transaction, job: JobRow): Promise<void>;
  }
}

export async function stopJob(transaction: Transaction, id: string): Promise<void> {
  await endJob(transaction, { id }, { state: 'CANCELLED' });
  await notify(transaction, `cancel:${id}`);
}

export function cancelJob(actor: Actor, id: string): Promise<JobRow> {
  return inProject(actor)(async (transaction) => {
    await stopJob(transaction, id);
    return transaction.job.findUniqueOrThrow({ where: { id } });
  });
}

/** Takes a job from its worker, and leaves it until it is resumed. One that has ended stays as it is. */
export function pauseJob(actor: Actor, id: string): Promise<JobRow> {
  return inProject(actor)(async (transaction) => {
    await takeFromWorker(transaction, id);
    await announce(transaction, { id, projectId: actor.projectId });
    return transaction.job.findUniqueOrThrow({ where: { id } });
  });
}

/** Takes a job from its worker and queues it, so that it is taken up afresh. */
export async function restartJob(workspace: Workspace, transaction: Transaction, id: string): Promise<void> {
  await takeFromWorker(transaction, id);
  await requeue(workspace, transaction, { id, state: 'PAUSED' });
}

async function takeFromWorker(transaction: Transaction, id: string): Promise<void> {
  await transaction.job.updateMany({
    where: { id, state: { in: UNFINISHED } },
    data: { state: 'PAUSED', leaseUntil: null },
  });
  await notify(transaction, `cancel:${id}`);
}

export function resumeJob(actor: Actor, id: string): Promise<JobRow> {
  return inProject(actor)(async (transaction) => {
    await requeue(actor.workspace, transaction, { id, state: 'PAUSED' });
    return transaction.job.findUniqueOrThrow({ where: { id } });
  });
}

/** Queues a job again at once, if it matches `where`. This does not count as a failed attempt. */
export async function requeue(
  workspace: Workspace,
  transaction: Transaction,
  where: Prisma.JobWhereInput & { id: string },
): Promise<void> {
  const [job] = await transaction.job.updateManyAndReturn({ where, data: { state: 'QUEUED' } });
  if (!job) return;
  await enqueue(workspace, transaction, job);
  await announce(transaction, job);
}
