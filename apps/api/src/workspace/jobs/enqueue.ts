// A job's row says how it stands. Its entry in the queue says when it is to be tried, and is written with the row.

import type { Transaction } from '../../database/openDatabase.ts';
import type { JobRow } from '../../database/rows.ts';
import type { Workspace } from '../node/Workspace.ts';
import { handlerOf } from './JobHandler.ts';

/** A job that has had this many attempts end badly would probably end the next one too. */
export const MAX_LAPSES = 5;
export const DEAD_LETTERS = 'failed-jobs';

export async function enqueue(workspace: Workspace, transaction: Transaction, job: JobRow): Promise<void> {
  await workspace.queue.put(transaction, handlerOf(workspace, job.kind).lane, job.id, {
    // The oldest job goes first, however often it has been queued again.
    priority: -job.position,
    retryLimit: Math.max(MAX_LAPSES - 1 - job.lapses, 0),
    retryBackoff: true,
    deadLetter: DEAD_LETTERS,
    // Near the most that pg-boss allows. It is the lease that notices a dead worker.
    expireInHours: 23,
  });
}
