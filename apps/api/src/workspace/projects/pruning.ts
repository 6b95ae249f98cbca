// What goes by itself. `docs/backups.md` states the same policy.

import type { Transaction } from '../../database/openDatabase.ts';
import { inBatches } from '../../engine/collections.ts';
import { UNFINISHED } from '../jobs/jobs.ts';
import type { Workspace } from '../node/Workspace.ts';
import { ticks } from '../wakeUps.ts';
import { pruneVersions } from './pruneVersions.ts';

const HOUR_MS = 3600_000;
/** Nothing younger than this is pruned, and pruning is done this often. */
const DAY_MS = 24 * HOUR_MS;
const KEPT_JOBS = 200;
const KEPT_EARLIER_VERSIONS = 2;
const JOBS_AT_ONCE = 50;

export async function pruneDaily(workspace: Workspace, signal: AbortSignal): Promise<void> {
  let dueAt = 0;
  for await (const _ of ticks(HOUR_MS, signal)) {
    if (Date.now() < dueAt) continue;
    try {
      const before = new Date(Date.now() - DAY_MS);
      const jobs = await pruneJobs(workspace.prisma, before, signal);
      const { count, busy } = await pruneVersions(workspace, { before, kept: KEPT_EARLIER_VERSIONS }, signal);
      if (jobs + count > 0)
        workspace.log.info({ jobs, versions: count }, 'Old jobs and versions were pruned.');
      // A project that was at work is tried again within the day.
      if (busy.length === 0) dueAt = Date.now() + DAY_MS;
    } catch (error) {
      if (!signal.aborted) workspace.log.warn(error, 'Pruning was interrupted.');
    }
  }
}

/** Their failures go with them. One that made a rule stays, and so does each crawl's latest. */
async function pruneJobs(prisma: Transaction, before: Date, signal: AbortSignal): Promise<number> {
  const old = await prisma.$queryRaw<{ id: string }[]>`
    SELECT id FROM (
      SELECT id, state, "createdAt", row_number() OVER (PARTITION BY "projectId" ORDER BY position DESC) AS turn FROM "Job"
    ) AS job
    WHERE turn > ${KEPT_JOBS} AND "createdAt" < ${before} AND state::text <> ALL (${UNFINISHED})
      AND NOT EXISTS (SELECT FROM "Rule" WHERE "jobId" = job.id) AND NOT EXISTS (SELECT FROM "Crawl" WHERE "jobId" = job.id)`;
  for (const some of inBatches(old, JOBS_AT_ONCE)) {
    signal.throwIfAborted();
    await prisma.job.deleteMany({ where: { id: { in: some.map(({ id }) => id) } } });
  }
  return old.length;
}
