import { deserialize, serialize } from 'node:v8';
import { notification } from '../../database/Notifications.ts';
import type { Workspace } from '../node/Workspace.ts';
import { wakeUps } from '../wakeUps.ts';
import { doPart } from './doPart.ts';

/** For each worker: one is loaded and one is read while a third is stored. */
export const PARTS_AT_ONCE = 3;

/** Does the parts that any job has shared, oldest first. Each job shares only a few at a time, so none starves another. */
export async function takeParts(workspace: Workspace, signal: AbortSignal): Promise<void> {
  const keepTaking = async (): Promise<void> => {
    for await (const _ of wakeUps((wake) => workspace.notifications.listen('steps', wake), signal)) {
      try {
        while (!signal.aborted && (await takePart(workspace, signal)));
      } catch (error) {
        workspace.log.warn(error, 'A part was left to its job.');
      }
    }
  };
  await Promise.all(Array.from({ length: PARTS_AT_ONCE }, keepTaking));
}

async function takePart(workspace: Workspace, signal: AbortSignal): Promise<boolean> {
  const { prisma, log } = workspace;
  const [part] = await prisma.$queryRaw<{ id: string; jobId: string; request: Uint8Array }[]>`
    UPDATE "Step" SET taken = true
    WHERE id = (SELECT id FROM "Step" WHERE NOT taken ORDER BY position LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING id, "jobId", request`;
  if (!part) return false;
  // With no answer, the job does the part itself, and meets the fault there if it is a lasting one.
  const answer = await doPart(workspace, deserialize(part.request), signal).then(serialize, () => null);
  await prisma.$executeRaw`
    WITH answered AS (UPDATE "Step" SET answer = ${answer}::bytea WHERE id = ${part.id}::uuid)
    SELECT ${notification(`step:${part.id}`)}`;
  if (answer) log.debug({ job: part.jobId }, 'A part is done.');
  return true;
}
