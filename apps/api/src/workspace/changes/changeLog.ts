import { Prisma } from '../../database/generated/client.ts';
import { notification } from '../../database/Notifications.ts';
import type { Transaction } from '../../database/openDatabase.ts';
import type { ChangeRow } from '../../database/rows.ts';
import { storableJson } from '../../database/storable.ts';
import type { Actor, Workspace } from '../node/Workspace.ts';
import { Stale, type ChangeKind, type State } from './Edit.ts';

export const READ_AT_ONCE = 200;

interface Entry<S> {
  after: S;
  /** Only for a change that can be undone. */
  before?: S;
  subjects?: string[];
  opId?: string | null;
  undoes?: number;
}

/**
 * Gives a change the project's next number, in the transaction that makes it: so the log has no gaps.
 * If the query `unless` finds anything, the change is `Stale`. Asking here saves a statement that all edits would wait for.
 */
export async function appendChange<S extends State>(
  transaction: Transaction,
  { projectId, userId }: Actor,
  kind: ChangeKind<S>,
  { before, after, subjects = [], opId, undoes }: Entry<S>,
  unless = Prisma.sql`SELECT WHERE false`,
): Promise<ChangeRow> {
  const [change] = await transaction.$queryRaw<ChangeRow[]>`
    WITH project AS (
      UPDATE "Project" SET seq = seq + 1 WHERE id = ${projectId}::uuid AND NOT EXISTS (${unless}) RETURNING id, seq)
    INSERT INTO "Change" ("projectId", seq, "actorId", "opId", kind, session, subjects, before, after, undoes, "createdAt")
    SELECT id, seq, ${userId}::uuid, ${opId || null}, ${kind.name}, ${kind.session?.(after) ?? null}, ${subjects}::text[],
      ${before ? storableJson(before) : null}::jsonb, ${storableJson(after)}::jsonb, ${undoes ?? null}::int, clock_timestamp()
    FROM project, ${notification(changesTopic(projectId), Prisma.sql`project.seq`)}
    RETURNING *`;
  if (!change) throw new Stale();
  return change;
}

export function changesTopic(projectId: string): string {
  return `changes:${projectId}`;
}

export async function latestSeq({ workspace, projectId }: Actor): Promise<number> {
  return (await workspace.prisma.project.findUniqueOrThrow({ where: { id: projectId } })).seq;
}

export function readLog({ prisma }: Workspace, projectId: string, afterSeq: number): Promise<ChangeRow[]> {
  const where = { projectId, seq: { gt: afterSeq } };
  return prisma.change.findMany({ where, orderBy: { seq: 'asc' }, take: READ_AT_ONCE });
}
