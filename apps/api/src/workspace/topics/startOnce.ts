import type { JobRow } from '../../database/rows.ts';
import { InputError } from '../../engine/InputError.ts';
import type { JobHandler } from '../jobs/JobHandler.ts';
import { startJob } from '../jobs/jobs.ts';
import type { Actor } from '../node/Workspace.ts';

/** Starts a job that works on a project's tree, unless one of its kind is under way: that one is then the answer. */
export async function startOnce(actor: Actor, handler: JobHandler): Promise<JobRow> {
  const hierarchy = await actor.workspace.prisma.hierarchy.findUnique({
    where: { projectId: actor.projectId },
  });
  if (!hierarchy) throw new InputError('This project has no tree yet. Infer the tree first.');
  return startJob(actor, handler, {}, { shared: true });
}
