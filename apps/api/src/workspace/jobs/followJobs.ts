import type { JobRow } from '../../database/rows.ts';
import { one } from '../node/loader.ts';
import type { Actor } from '../node/Workspace.ts';
import { wakeUps } from '../wakeUps.ts';
import { UNFINISHED } from './jobs.ts';

/** Followers that one update wakes share a statement, and the row that it reads. */
const loadJob = one<JobRow>('id', (prisma, id) => prisma.job.findMany({ where: { id } }));

/** A job as it stands, then after each update, until it has ended. */
export async function* followJob(
  { workspace, projectId }: Actor,
  id: string,
  signal: AbortSignal,
): AsyncGenerator<JobRow> {
  const listen = (wake: () => void): (() => void) =>
    workspace.notifications.listen(`jobs:${projectId}`, (updated = id) => {
      if (updated === id) wake();
    });
  for await (const _ of wakeUps(listen, signal)) {
    const job = await loadJob(workspace, id);
    if (!job) return;
    yield job;
    if (!UNFINISHED.includes(job.state)) return;
  }
}

/** A project's unfinished jobs, then any of its jobs after an update. */
export async function* followProjectJobs(
  { workspace, projectId }: Actor,
  signal: AbortSignal,
): AsyncGenerator<JobRow> {
  const updated = new Set<string>();
  const unfinished = new Set<string>();
  let mayHaveMissed = true;
  const listen = (wake: () => void): (() => void) =>
    workspace.notifications.listen(`jobs:${projectId}`, (id) => {
      if (id) updated.add(id);
      else mayHaveMissed = true;
      wake();
    });

  for await (const _ of wakeUps(listen, signal)) {
    if (mayHaveMissed) {
      mayHaveMissed = false;
      const where = { projectId, OR: [{ state: { in: UNFINISHED } }, { id: { in: [...unfinished] } }] };
      const missed = await workspace.prisma.job.findMany({
        where,
        orderBy: { position: 'asc' },
        select: { id: true },
      });
      for (const { id } of missed) updated.add(id);
    }
    const loading = [...updated].map((id) => loadJob(workspace, id));
    updated.clear();
    for (const job of await Promise.all(loading)) {
      if (!job) continue;
      if (UNFINISHED.includes(job.state)) unfinished.add(job.id);
      else unfinished.delete(job.id);
      yield job;
    }
  }
}
