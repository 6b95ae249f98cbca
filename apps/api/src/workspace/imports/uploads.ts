// An upload of any size is a job that stays paused while its files arrive, so it can be seen and cancelled.

import type { Transaction } from '../../database/openDatabase.ts';
import type { JobRow } from '../../database/rows.ts';
import { LimitError } from '../../engine/InputError.ts';
import { cancelJob, resumeJob, startJob } from '../jobs/jobs.ts';
import { inProject } from '../node/inProject.ts';
import type { Actor } from '../node/Workspace.ts';
import { Refusal } from '../Refusal.ts';
import { uploadJob, type UploadInput } from './uploadJob.ts';
import { checkFileCount, MAX_GIGABYTES } from './uploadLimits.ts';

/** Small enough that storing one holds up no other query. */
const PIECE_BYTES = 2 ** 20;

/** An upload that was begun this long ago has been abandoned. */
const ABANDONED_MS = 24 * 3_600_000;

export async function startUpload(actor: Actor, input: UploadInput, opId?: string | null): Promise<JobRow> {
  const { prisma } = actor.workspace;
  const createdAt = { lt: new Date(Date.now() - ABANDONED_MS) };
  const abandoned = await prisma.job.findMany({
    where: { projectId: actor.projectId, kind: 'UPLOAD', state: 'PAUSED', createdAt },
  });
  for (const { id } of abandoned) await cancelJob(actor, id);

  const data = { state: 'PAUSED', stage: 'Receiving files', leaseUntil: null } as const;
  const alongside = (transaction: Transaction, { id }: JobRow): Promise<JobRow> =>
    transaction.job.update({ where: { id }, data });
  const { id } = await startJob(actor, uploadJob, input, { opId, alongside });
  return prisma.job.findUniqueOrThrow({ where: { id } });
}

export interface WholeFile {
  path: string;
  bytes: Buffer<ArrayBuffer>;
}

interface FilePart {
  jobId: string;
  path: string;
  /** Where in the file these bytes begin. Whatever was sent from there on is replaced. */
  offset: number;
}

/** Stores a file, or a part of one, as it streams in. If the stream breaks, none of it is kept. */
export async function receiveFile(
  actor: Actor,
  part: FilePart,
  chunks: AsyncIterable<Buffer>,
): Promise<void> {
  const { jobId, path } = part;
  let { offset } = part;
  const store = (bytes: Buffer<ArrayBuffer>): Promise<void> =>
    inProject(actor)(async (transaction) => {
      const job = await openUpload(transaction, jobId);
      if (offset === part.offset) await makeRoom(transaction, job, part);
      if (offset + bytes.length > MAX_GIGABYTES * 1e9) {
        throw new LimitError(`${path} is larger than the limit of ${MAX_GIGABYTES} GB. Split it.`);
      }
      await transaction.upload.createMany({ data: { jobId, path, offset, bytes } });
      offset += bytes.length;
    });

  try {
    for await (const piece of inPieces(chunks)) await store(piece);
  } catch (error) {
    if (offset > part.offset) await dropFrom(actor.workspace.prisma, part);
    throw error;
  }
}

/** Stores whole files in one step, each in place of any that was sent under its path. */
export function addFiles(actor: Actor, jobId: string, files: WholeFile[]): Promise<JobRow> {
  return inProject(actor)(async (transaction) => {
    const job = await countFiles(transaction, await openUpload(transaction, jobId), files.length);
    await transaction.upload.deleteMany({ where: { jobId, path: { in: files.map(({ path }) => path) } } });
    await transaction.upload.createMany({ data: files.map((file) => ({ jobId, ...file })) });
    return job;
  });
}

/** Starts the import of the uploaded files. Calling it again does nothing. */
export async function finishUpload(actor: Actor, jobId: string): Promise<JobRow> {
  const job = await actor.workspace.prisma.job.findUniqueOrThrow({ where: { id: jobId } });
  if (job.kind !== 'UPLOAD') throw new Refusal('CONFLICT', 'This job is not an upload.');
  return job.state === 'PAUSED' ? resumeJob(actor, jobId) : job;
}

async function openUpload(transaction: Transaction, id: string): Promise<JobRow> {
  const job = await transaction.job.findFirst({ where: { id, kind: 'UPLOAD', state: 'PAUSED' } });
  if (!job) throw new Refusal('CONFLICT', 'This upload has been finished or cancelled. Start another.');
  return job;
}

async function makeRoom(transaction: Transaction, job: JobRow, part: FilePart): Promise<void> {
  const { jobId, path, offset } = part;
  await dropFrom(transaction, part);
  if (offset === 0) return void (await countFiles(transaction, job, 1));
  const [{ size }] = await transaction.$queryRaw<{ size: number }[]>`
    SELECT coalesce(max("offset" + length(bytes)), 0)::float8 AS size
    FROM "Upload" WHERE "jobId" = ${jobId}::uuid AND path = ${path}`;
  if (size !== offset)
    throw new Refusal('CONFLICT', `${path} has ${size} bytes so far. Go on from that offset.`);
}

function countFiles(transaction: Transaction, { id, done }: JobRow, count: number): Promise<JobRow> {
  checkFileCount(done + count);
  return transaction.job.update({ where: { id }, data: { done: done + count } });
}

async function dropFrom(prisma: Transaction, { jobId, path, offset }: FilePart): Promise<void> {
  await prisma.upload.deleteMany({ where: { jobId, path, offset: { gte: offset } } });
}

/** The last piece may be empty, so that an empty file has one. */
async function* inPieces(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer<ArrayBuffer>> {
  let held: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    if (size >= PIECE_BYTES) {
      yield Buffer.concat(held);
      [held, size] = [[], 0];
    }
    held.push(chunk);
    size += chunk.length;
  }
  yield Buffer.concat(held);
}
