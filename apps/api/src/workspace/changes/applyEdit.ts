import type { Transaction } from '../../database/openDatabase.ts';
import type { ChangeRow } from '../../database/rows.ts';
import { inProject, type Transact } from '../node/inProject.ts';
import type { Actor } from '../node/Workspace.ts';
import { Refusal, reusedOpId } from '../Refusal.ts';
import type { TaskOptions } from '../threads/EngineThreads.ts';
import { appendChange } from './changeLog.ts';
import {
  findBlockingChange,
  blockingChanges,
  conflictWith,
  refuseIfChangedSince,
  relianceOn,
  widen,
  type ConflictScope,
} from './conflicts.ts';
import { Stale, type ChangeKind, type Edit, type OpId, type State, type Write } from './Edit.ts';
import { announce } from './followChanges.ts';

/** An edit is tried again only when another has won, so this many people can edit one rule at the same instant. */
const MAX_TRIES = 50;

export interface EditOptions extends TaskOptions {
  opId?: string | null;
  baseSeq?: number | null;
  undoing?: ChangeRow;
  /** A job passes its own `write`, which is refused once the job has been taken from its worker. */
  transact?: Transact;
}

/** The path that every edit takes: checked, applied and logged in one transaction, and at most once. */
export async function applyEdit<S extends State>(
  actor: Actor,
  edit: Edit<S>,
  wanted: S,
  { opId, baseSeq, undoing, transact = inProject(actor), signal, onProgress }: EditOptions,
): Promise<ChangeRow> {
  const { prisma, features } = actor.workspace;
  const session = edit.session?.(wanted);
  const scope: ConflictScope =
    edit.wholeSession && session ? { session } : { subjects: edit.subjects(wanted) };
  const check =
    typeof baseSeq === 'number' ? { baseSeq, scope: widen(scope, edit.voidedBy?.(wanted)) } : undefined;
  const apply = async (transaction: Transaction, write: Write<S>): Promise<ChangeRow> => {
    if (undoing) await refuseIfChangedSince(transaction, undoing, scope);
    if (session && !edit.leavesDocument)
      for (const { beforeEdit } of features) await beforeEdit?.(transaction, actor.projectId, session);
    const { reliesOn = [], alsoChanged = [], ...states } = await write(transaction);
    const subjects = [...edit.subjects(states.after), ...alsoChanged, ...reliesOn.map(relianceOn)];
    const entry = { ...states, subjects, opId, undoes: undoing?.seq };
    return appendChange(transaction, actor, edit, entry, blockingChanges(actor, opId, check));
  };

  for (let tries = 0; tries < MAX_TRIES; tries++) {
    try {
      const write = await edit.prepare(actor, wanted, { signal, onProgress });
      return announce(actor, await transact((transaction) => apply(transaction, write)));
    } catch (error) {
      // If the edit was already applied, or conflicts with someone else's, that is reported in place of this error.
      const blocking = await findBlockingChange(prisma, actor, opId, check);
      if (blocking?.actorId === actor.userId) return asRepeat(blocking, undoing ? undefined : edit);
      if (blocking) throw await conflictWith(prisma, blocking);
      if (!(error instanceof Stale)) throw error;
    }
  }
  throw new Refusal('CONFLICT', 'Others are changing this too quickly for your edit to be made. Try again.');
}

/** The same path, for what can neither conflict nor be undone. The write answers with what the log is to say. */
export async function applyOnce<S extends State>(
  actor: Actor,
  kind: ChangeKind<S>,
  opId: OpId,
  write: (transaction: Transaction) => Promise<NoInfer<S>>,
): Promise<ChangeRow> {
  const change = await inProject(actor)(
    async (transaction) =>
      (await findRepeated(transaction, actor, opId, kind)) ??
      appendChange(transaction, actor, kind, { after: await write(transaction), opId }),
  );
  return announce(actor, change);
}

/** The change that an operation made when it was first sent. With no kind given, it is an undo. */
export async function findRepeated(
  prisma: Transaction,
  actor: Actor,
  opId: OpId,
  kind?: { name: string },
): Promise<ChangeRow | undefined> {
  const change = await findBlockingChange(prisma, actor, opId);
  return change && asRepeat(change, kind);
}

function asRepeat(change: ChangeRow, kind?: { name: string }): ChangeRow {
  if (kind ? change.kind !== kind.name : change.undoes === null) throw reusedOpId();
  return change;
}
