import { Prisma } from '../../database/generated/client.ts';
import type { ChangeRow } from '../../database/rows.ts';
import { InputError } from '../../engine/InputError.ts';
import type { Actor } from '../node/Workspace.ts';
import { Refusal, codeOf } from '../Refusal.ts';
import { applyEdit, findRepeated } from './applyEdit.ts';
import { kindOf } from './kindOf.ts';
import { ownSteps, type Direction } from './ownSteps.ts';
import { sessionFilter } from './sessionFilter.ts';

/** How far back through someone's own changes undo and redo look. */
const UNDO_DEPTH = 1000;

export interface StepChoice {
  session?: string | null;
  skippedSeqs?: number[] | null;
}

/** Undoes one of the actor's changes by a new change. Without a number, it takes the next step in a direction. */
export async function undo(
  actor: Actor,
  direction: Direction,
  { seq, opId, ...choice }: StepChoice & { seq?: number | null; opId?: string | null },
): Promise<ChangeRow> {
  const change =
    typeof seq === 'number' ? await ownChange(actor, seq) : await nextStep(actor, direction, choice);
  // Check for a repeated `opId` only now: the first request may just have undone the last change there was to undo.
  const repeated = await findRepeated(actor.workspace.prisma, actor, opId);
  if (repeated) return repeated;
  if (!change) {
    throw new Refusal(
      'NOT_FOUND',
      `You have nothing to ${direction} ${choice.session ? 'here' : 'in this project'}.`,
    );
  }

  const edit = kindOf(actor.workspace, change);
  if (!('prepare' in edit) || change.before === null)
    throw new InputError('A change of that kind cannot be undone.');
  try {
    return await applyEdit(actor, edit, edit.state.parse(change.before), { opId, undoing: change });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const details = error instanceof Refusal ? error.details : {};
    throw new Refusal(codeOf(error), error.message, { ...details, seq: change.seq });
  }
}

/** The change that the actor's next undo or redo would take back. */
export async function nextStep(
  actor: Actor,
  direction: Direction,
  choice: StepChoice,
): Promise<ChangeRow | null> {
  const { workspace, projectId, userId } = actor;
  const own = await workspace.prisma.change.findMany({
    where: { projectId, actorId: userId, session: sessionFilter(choice), before: { not: Prisma.DbNull } },
    orderBy: { seq: 'desc' },
    select: { seq: true, undoes: true },
    take: UNDO_DEPTH,
  });
  const skipped = new Set(choice.skippedSeqs);
  const seq = ownSteps(own.reverse())[direction].findLast((step) => !skipped.has(step));
  return seq === undefined ? null : ownChange(actor, seq);
}

async function ownChange({ workspace, projectId, userId }: Actor, seq: number): Promise<ChangeRow> {
  const change = await workspace.prisma.change.findUnique({ where: { projectId_seq: { projectId, seq } } });
  if (!change) throw new Refusal('NOT_FOUND', `This project has no change ${seq}.`);
  if (change.actorId !== userId) throw new Refusal('FORBIDDEN', 'You can undo only your own changes.');
  return change;
}
