import type { Transaction } from '../../database/openDatabase.ts';
import type { ChangeRow } from '../../database/rows.ts';
import { inProject, type Transact } from '../projects/inProject.ts';
import { Refusal, reusedOpId } from '../Refusal.ts';
import type { TaskOptions } from '../threads/EngineThreads.ts';
import type { Actor } from '../Workspace.ts';
import { appendChange } from './changeLog.ts';
import { refuseIfOthersChanged, refuseIfOvertaken, relianceOn } from './conflicts.ts';
import { Stale, type Edit, type State } from './Edit.ts';

/** Each lost try is another edit's success, so this many people can drill into one rule at the same instant. */
const MOST_TRIES = 50;

export interface EditOptions extends TaskOptions {
  opId?: string | null;
  baseSeq?: number | null;
  undoing?: ChangeRow;
  /** A job gives its own, which refuses the write if the job is no longer its to do. */
  transact?: Transact;
}

/** The path that every edit takes: checked, applied and logged in one transaction, and at most once. */
export async function applyEdit<S extends State>(
  actor: Actor,
  edit: Edit<S>,
  wanted: S,
  { opId, baseSeq, undoing, transact = inProject(actor), signal, onProgress }: EditOptions,
): Promise<ChangeRow> {
  const repeated = await findRepeated(actor.workspace.prisma, actor, opId, edit);
  if (repeated) return repeated;

  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const write = await edit.prepare(actor, wanted, { signal, onProgress });
    try {
      return await transact(async (transaction) => {
        const raced = await findRepeated(transaction, actor, opId, edit);
        if (raced) return raced;
        if (typeof baseSeq === 'number') {
          await refuseIfOthersChanged(transaction, actor, baseSeq, edit.subjects(wanted));
        }
        if (undoing) await refuseIfOvertaken(transaction, undoing, edit.subjects(wanted));
        const { reliesOn = [], ...states } = await write(transaction);
        const subjects = [...edit.subjects(states.after), ...reliesOn.map(relianceOn)];
        return appendChange(transaction, actor, edit, { ...states, subjects, opId, undoes: undoing?.seq });
      });
    } catch (error) {
      if (!(error instanceof Stale)) throw error;
    }
  }
  throw new Refusal('CONFLICT', 'Others are changing this too quickly for your edit to be made. Try again.');
}

/** The change that an operation made when it was first sent. With no kind given, it is an undo. */
export async function findRepeated(
  prisma: Transaction,
  { projectId, userId }: Actor,
  opId: string | null | undefined,
  kind?: { name: string },
): Promise<ChangeRow | null> {
  const change = opId ? await prisma.change.findFirst({ where: { projectId, actorId: userId, opId } }) : null;
  if (change && (kind ? change.kind !== kind.name : change.undoes === null)) throw reusedOpId();
  return change;
}
