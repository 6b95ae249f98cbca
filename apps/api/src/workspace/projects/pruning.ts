// What goes by itself. `docs/backups.md` states the same policy.

import type { Database, Transaction } from '../../database/openDatabase.ts';
import { inBatches } from '../../engine/collections.ts';
import { UNFINISHED } from '../jobs/jobs.ts';
import type { Workspace } from '../node/Workspace.ts';
import { ticks } from '../wakeUps.ts';
import { pruneVersions, type Pruning } from './pruneVersions.ts';

const HOUR_MS = 3600_000;
const DAY_MS = 24 * HOUR_MS;
const JOBS_AT_ONCE = 50;

/** What stays though nothing needs it: all that is younger, a project's latest jobs, and a page's latest earlier versions. */
const KEPT = { ageMs: DAY_MS, jobs: 200, versions: 2 };

export async function pruneDaily(workspace: Workspace, signal: AbortSignal): Promise<void> {
  let dueAt = 0;
  for await (const _ of ticks(HOUR_MS, signal)) {
    if (Date.now() < dueAt) continue;
    try {
      const { jobs, count, busy } = await pruneOld(workspace, KEPT, signal);
      if (jobs + count > 0)
        workspace.log.info({ jobs, versions: count }, 'Old jobs and versions were pruned.');
      // A project that was at work is tried again within the day.
      if (busy.length === 0) dueAt = Date.now() + DAY_MS;
    } catch (error) {
      if (!signal.aborted) workspace.log.warn(error, 'Pruning was interrupted.');
    }
  }
}

export async function pruneOld(
  database: Pick<Database, 'prisma' | 'pool'>,
  kept: typeof KEPT,
  signal?: AbortSignal,
): Promise<Pruning & { jobs: number }> {
  const before = new Date(Date.now() - kept.ageMs);
  const jobs = await pruneJobs(database.prisma, before, kept.jobs, signal);
  return { jobs, ...(await pruneVersions(database, { before, kept: kept.versions }, signal)) };
}

/** Their failures go with them. One that made a rule stays, and so does each crawl's latest. */
async function pruneJobs(
  prisma: Transaction,
  before: Date,
  kept: number,
  signal?: AbortSignal,
): Promise<number> {
  const old = await prisma.$queryRaw<{ id: string }[]>`
    SELECT id FROM (
      SELECT id, state, "createdAt", row_number() OVER (PARTITION BY "projectId" ORDER BY position DESC) AS turn FROM "Job"
    ) AS job
    WHERE turn > ${kept} AND "createdAt" < ${before} AND state::text <> ALL (${UNFINISHED})
      AND NOT EXISTS (SELECT FROM "Rule" WHERE "jobId" = job.id) AND NOT EXISTS (SELECT FROM "Crawl" WHERE "jobId" = job.id)`;
  for (const some of inBatches(old, JOBS_AT_ONCE)) {
    signal?.throwIfAborted();
    await prisma.job.deleteMany({ where: { id: { in: some.map(({ id }) => id) } } });
  }
  return old.length;
}
