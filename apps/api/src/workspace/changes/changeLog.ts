import { notify } from '../../database/Notifications.ts';
import type { Transaction } from '../../database/openDatabase.ts';
import type { ChangeRow } from '../../database/rows.ts';
import { wakeUps } from '../wakeUps.ts';
import type { Actor } from '../Workspace.ts';
import type { ChangeKind, State } from './Edit.ts';

const READ_AT_ONCE = 200;

interface Entry<S> {
  after: S;
  /** Only for a change that can be undone. */
  before?: S;
  subjects?: string[];
  opId?: string | null;
  undoes?: number;
}

/** Gives a change the project's next number, in the transaction that makes it: so the log has no gaps. */
export async function appendChange<S extends State>(
  transaction: Transaction,
  { projectId, userId }: Actor,
  kind: ChangeKind<S>,
  { subjects = [], ...entry }: Entry<S>,
): Promise<ChangeRow> {
  const { seq } = await transaction.project.update({
    where: { id: projectId },
    data: { seq: { increment: 1 } },
  });
  await notify(transaction, `changes:${projectId}`);
  return transaction.change.create({
    data: { projectId, seq, actorId: userId, kind: kind.name, subjects, ...entry },
  });
}

export async function latestSeq({ workspace, projectId }: Actor): Promise<number> {
  return (await workspace.prisma.project.findUniqueOrThrow({ where: { id: projectId } })).seq;
}

/** Every change after a number, in order. A notification only says when to read the log again. */
export async function* followChanges(
  { workspace: { prisma, notifications }, projectId }: Actor,
  afterSeq: number,
  signal: AbortSignal,
): AsyncGenerator<ChangeRow> {
  let seen = afterSeq;
  for await (const _ of wakeUps((wake) => notifications.listen(`changes:${projectId}`, wake), signal)) {
    let changes: ChangeRow[];
    do {
      changes = await prisma.change.findMany({
        where: { projectId, seq: { gt: seen } },
        orderBy: { seq: 'asc' },
        take: READ_AT_ONCE,
      });
      yield* changes;
      seen = changes.at(-1)?.seq ?? seen;
    } while (changes.length === READ_AT_ONCE);
  }
}
