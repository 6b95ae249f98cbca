import { randomUUID } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import { pMapIterable } from 'p-map';
import { notification } from '../../database/Notifications.ts';
import type { RunningJob } from '../jobs/RunningJob.ts';
import { countWorkers } from '../jobs/workers.ts';
import { ticks } from '../wakeUps.ts';
import { doPart, type Part } from './doPart.ts';
import { PARTS_AT_ONCE } from './takeParts.ts';
import type { PartialResult } from './withoutFaultyPages.ts';

/** A job with fewer parts is done before other workers could be of use. */
const MIN_TO_SHARE = 6;

/**
 * Does a part for each batch, on all workers, and gives the results in order.
 * Only the job writes what they find, so nothing depends on which worker did which.
 */
export async function* shareParts<Batch, Output>(
  job: RunningJob,
  batches: Batch[],
  partFor: (batch: Batch) => Part<Output>,
): AsyncGenerator<PartialResult<Output> & { batch: Batch }> {
  const { workspace, signal } = job;
  const workers = batches.length < MIN_TO_SHARE ? 1 : Math.max(await countWorkers(workspace.prisma), 1);
  async function run(batch: Batch): Promise<PartialResult<Output> & { batch: Batch }> {
    const part = partFor(batch);
    const answer = workers > 1 ? await askWorkers(job, part) : undefined;
    return { ...(answer ?? (await doPart(workspace, part, signal))), batch };
  }
  yield* pMapIterable(batches, run, { concurrency: PARTS_AT_ONCE * workers });
}

/** Undefined if no worker has done it in time. It needs no lease of its own, since doing it twice is harmless. */
async function askWorkers<Output>(
  { id: jobId, signal, workspace }: RunningJob,
  part: Part<Output>,
): Promise<PartialResult<Output> | undefined> {
  const { prisma, notifications, leaseTimes } = workspace;
  const id = randomUUID();
  const turns = ticks(leaseTimes.partMs, signal, (wake) => notifications.listen(`step:${id}`, wake));
  try {
    // The first turn comes at once, and from then on no answer is missed.
    await turns.next();
    await prisma.$executeRaw`
      WITH asked AS (INSERT INTO "Step" (id, "jobId", request) VALUES (${id}::uuid, ${jobId}::uuid, ${serialize(part)}))
      SELECT ${notification('steps')}`;
    await turns.next();
  } finally {
    await turns.return(undefined);
  }
  const [row] = await prisma.$queryRaw<{ answer: Uint8Array | null }[]>`
    DELETE FROM "Step" WHERE id = ${id}::uuid RETURNING answer`;
  return row?.answer ? deserialize(row.answer) : undefined;
}
