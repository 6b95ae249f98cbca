import type { JobRow } from '../../database/rows.ts';
import { wakeUps } from '../wakeUps.ts';
import type { Actor } from '../Workspace.ts';
import { UNFINISHED } from './jobs.ts';

/** A job as it stands, then after each update, until it has ended. */
export async function* followJob(
  { workspace: { prisma, notifications }, projectId }: Actor,
  id: string,
  signal: AbortSignal,
): AsyncGenerator<JobRow> {
  const listen = (wake: () => void): (() => void) =>
    notifications.listen(`jobs:${projectId}`, (updated = id) => {
      if (updated === id) wake();
    });
  for await (const _ of wakeUps(listen, signal)) {
    const job = await prisma.job.findUniqueOrThrow({ where: { id } });
    yield job;
    if (!UNFINISHED.includes(job.state)) return;
  }
}

/** A project's unfinished jobs, then any of its jobs after an update. */
export async function* followProjectJobs(
  { workspace: { prisma, notifications }, projectId }: Actor,
  signal: AbortSignal,
): AsyncGenerator<JobRow> {
  const updated = new Set<string>();
  const unfinished = new Set<string>();
  let mayHaveMissed = true;
  const listen = (wake: () => void): (() => void) =>
    notifications.listen(`jobs:${projectId}`, (id) => {
      if (id) updated.add(id);
      else mayHaveMissed = true;
      wake();
    });

  for await (const _ of wakeUps(listen, signal)) {
    const missed = mayHaveMissed ? [{ state: { in: UNFINISHED } }, { id: { in: [...unfinished] } }] : [];
    const where = { projectId, OR: [{ id: { in: [...updated] } }, ...missed] };
    updated.clear();
    mayHaveMissed = false;
    for (const job of await prisma.job.findMany({ where, orderBy: { position: 'asc' } })) {
      if (UNFINISHED.includes(job.state)) unfinished.add(job.id);
      else unfinished.delete(job.id);
      yield job;
    }
  }
}
