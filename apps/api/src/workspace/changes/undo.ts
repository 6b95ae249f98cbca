import type { ChangeRow } from '../../database/rows.ts';
import { InputError } from '../../engine/InputError.ts';
import { Refusal } from '../Refusal.ts';
import type { Actor } from '../Workspace.ts';
import { applyEdit, findRepeated } from './applyEdit.ts';
import { EDITS } from './changeKinds.ts';
import { standing } from './conflicts.ts';

/** How far back through someone's own changes a plain undo looks. */
const REACH = 1000;

/** Undoes one of the actor's changes by a new change. Without a number, each call goes one step further back. */
export async function undo(actor: Actor, seq?: number | null, opId?: string | null): Promise<ChangeRow> {
  const repeated = await findRepeated(actor.workspace.prisma, actor, opId);
  if (repeated) return repeated;

  const change = typeof seq === 'number' ? await ownChange(actor, seq) : await latestEdit(actor);
  const edit = EDITS.find(({ name }) => name === change.kind);
  if (!edit) throw new InputError('That change is the result of a job, and cannot be undone.');
  return applyEdit(actor, edit, edit.state.parse(change.before), { opId, undoing: change });
}

async function ownChange({ workspace, projectId, userId }: Actor, seq: number): Promise<ChangeRow> {
  const change = await workspace.prisma.change.findUnique({ where: { projectId_seq: { projectId, seq } } });
  if (!change) throw new Refusal('NOT_FOUND', `This project has no change ${seq}.`);
  if (change.actorId !== userId) throw new Refusal('FORBIDDEN', 'You can undo only your own changes.');
  return change;
}

async function latestEdit({ workspace, projectId, userId }: Actor): Promise<ChangeRow> {
  const own = await workspace.prisma.change.findMany({
    where: { projectId, actorId: userId, kind: { in: EDITS.map(({ name }) => name) } },
    orderBy: { seq: 'desc' },
    take: REACH,
  });
  const latest = standing(own).find(({ undoes }) => undoes === null);
  if (!latest) throw new Refusal('NOT_FOUND', 'You have nothing to undo in this project.');
  return latest;
}
