import type { Transaction } from '../../database/openDatabase.ts';
import type { ChangeRow, UserRow } from '../../database/rows.ts';
import { Refusal } from '../Refusal.ts';
import type { Actor } from '../Workspace.ts';

type Undoing = Pick<ChangeRow, 'seq' | 'undoes'>;

/** Of some changes, newest first, those left when each undo and the change that it undid cancel out. */
export function standing<Change extends Undoing>(newestFirst: Change[]): Change[] {
  const listed = new Set(newestFirst.map(({ seq }) => seq));
  const undone = new Set<number>();
  return newestFirst.filter(({ seq, undoes }) => {
    if (undone.has(seq)) return false;
    if (undoes === null || !listed.has(undoes)) return true;
    undone.add(undoes);
    return false;
  });
}

function changesSince(
  transaction: Transaction,
  projectId: string,
  seq: number,
  subjects: string[],
): Promise<(ChangeRow & { actor: UserRow })[]> {
  return transaction.change.findMany({
    where: { projectId, seq: { gt: seq }, subjects: { hasSome: subjects } },
    orderBy: { seq: 'desc' },
    include: { actor: true },
  });
}

export async function refuseIfOthersChanged(
  transaction: Transaction,
  { projectId, userId }: Actor,
  baseSeq: number,
  subjects: string[],
): Promise<void> {
  const since = await changesSince(transaction, projectId, baseSeq, subjects);
  const theirs = since.find(({ actorId }) => actorId !== userId);
  if (theirs)
    throw new Refusal('CONFLICT', `${theirs.actor.name} has just changed this, so your edit was not made.`);
}

/** How the log notes that a change builds on a subject without changing it. */
export function relianceOn(subject: string): string {
  return `relies on ${subject}`;
}

export async function refuseIfOvertaken(
  transaction: Transaction,
  change: ChangeRow,
  subjects: string[],
): Promise<void> {
  const touched = [...subjects, ...subjects.map(relianceOn)];
  const [later] = standing(await changesSince(transaction, change.projectId, change.seq, touched));
  if (!later) return;
  if (later.undoes === change.seq) throw new Refusal('CONFLICT', 'That change has been undone already.');
  const who = later.actorId === change.actorId ? 'you have' : `${later.actor.name} has`;
  throw new Refusal('CONFLICT', `That cannot be undone, since ${who} changed the same thing afterwards.`);
}
