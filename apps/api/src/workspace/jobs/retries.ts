import { z } from 'zod';
import type { Transaction } from '../../database/openDatabase.ts';
import type { JobRow } from '../../database/rows.ts';
import type { QueueHandler, Workspace } from '../node/Workspace.ts';
import { DEAD_LETTERS, enqueue, MAX_LAPSES } from './enqueue.ts';
import { handlerOf } from './JobHandler.ts';
import { announce, failJob } from './jobs.ts';
import { leaseOf, type Attempt } from './leases.ts';

/** Ends an attempt that has met a fault or lost its worker. `cause` is shown if it was the last one allowed. */
export async function retry(
  workspace: Workspace,
  transaction: Transaction,
  { id, attempt }: Attempt,
  cause: string,
): Promise<void> {
  const [job] = await transaction.$queryRaw<JobRow[]>`
    UPDATE "Job" SET state = 'QUEUED', lapses = lapses + 1, "leaseUntil" = ${leaseOf(workspace.leaseTimes.jobMs)}
    WHERE id = ${id}::uuid AND attempt = ${attempt} AND state = 'RUNNING' RETURNING *`;
  if (!job) return;
  // The first retry is made at once, with a new entry: a crawl that gets further starts its count again, and pg-boss cannot.
  if (job.lapses === 1) await enqueue(workspace, transaction, job);
  else await workspace.queue.fail(transaction, handlerOf(workspace, job.kind).lane, id, cause);
  await announce(transaction, job);
}

const OUTPUT = z.object({ cause: z.string().optional() });

/** Fails each job that pg-boss has given up. */
export const deadLetters: QueueHandler = {
  name: DEAD_LETTERS,
  places: 1,
  async run(workspace, entry) {
    const { prisma, queue } = workspace;
    const where = { id: entry.data.id, lapses: { gte: MAX_LAPSES } };
    const { cause: error } = OUTPUT.parse(entry.output);
    await prisma.$transaction((transaction) => failJob(workspace, transaction, where, error));
    await queue.complete(entry);
  },
};
