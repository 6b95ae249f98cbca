import { notify } from '../../database/Notifications.ts';
import type { Transaction } from '../../database/openDatabase.ts';
import { checkOwner, endSubscriptions } from '../access/membership.ts';
import { UNFINISHED, stopJob } from '../jobs/jobs.ts';
import { inProject } from '../node/inProject.ts';
import type { Actor, Workspace } from '../node/Workspace.ts';
import { sweepRecordTables } from '../records/storage/recordTable.ts';
import { ticks } from '../wakeUps.ts';

const DELETIONS = 'deletions';
/** A fallback for an erasure that was interrupted. Normally a notification wakes the workers. */
const LOOK_EVERY_MS = 20_000;
const ROWS_AT_ONCE = 500;

/** Shuts everyone out and stops the jobs, at once. A worker then erases the data, which may take minutes. */
export function deleteProject(actor: Actor): Promise<void> {
  const { projectId } = actor;
  const where = { projectId };
  return inProject(actor)(async (transaction) => {
    await checkOwner(transaction, actor);
    await transaction.project.update({ where: { id: projectId }, data: { deleted: true } });
    await transaction.invitation.deleteMany({ where });
    for (const member of await transaction.member.findMany({ where }))
      await endSubscriptions(transaction, member);
    await transaction.member.deleteMany({ where });
    for (const { id } of await transaction.job.findMany({ where: { projectId, state: { in: UNFINISHED } } }))
      await stopJob(transaction, id);
    await notify(transaction, DELETIONS);
  });
}

export async function eraseDeletedProjects(workspace: Workspace, signal: AbortSignal): Promise<void> {
  const { prisma, notifications, log } = workspace;
  for await (const _ of ticks(LOOK_EVERY_MS, signal, (wake) => notifications.listen(DELETIONS, wake))) {
    try {
      for (const { id } of await prisma.project.findMany({ where: { deleted: true } }))
        await erase(prisma, id, signal);
      await sweepRecordTables(prisma);
    } catch (error) {
      log.warn(error, 'A deleted project was not erased yet.');
    }
  }
}

/** Deleting its row would take all the rest along. The bulk goes first, in short statements that hold no one up. */
async function erase(prisma: Transaction, projectId: string, signal: AbortSignal): Promise<void> {
  await prisma.rule.deleteMany({ where: { projectId } });
  for (const table of ['Page', 'Asset']) {
    const statement = `DELETE FROM "${table}" WHERE id = ANY (ARRAY(
      SELECT id FROM "${table}" WHERE "projectId" = $1::uuid LIMIT ${ROWS_AT_ONCE} FOR UPDATE SKIP LOCKED))`;
    while ((await prisma.$executeRawUnsafe(statement, projectId)) > 0) if (signal.aborted) return;
  }
  await prisma.project.deleteMany({ where: { id: projectId } });
}
