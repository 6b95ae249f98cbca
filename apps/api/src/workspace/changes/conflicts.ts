import { Prisma } from '../../database/generated/client.ts';
import type { Transaction } from '../../database/openDatabase.ts';
import type { ChangeRow } from '../../database/rows.ts';
import type { Actor } from '../node/Workspace.ts';
import { Refusal } from '../Refusal.ts';
import type { OpId } from './Edit.ts';

/** Which other changes an edit can conflict with: those to the same subjects, or all in a session. */
export type ConflictScope = { subjects: string[] } | { session: string };

type Undoing = Pick<ChangeRow, 'seq' | 'undoes'>;

/** Of some changes, newest first, those left when each undo and the change that it undid cancel out. */
function withoutUndone<Change extends Undoing>(newestFirst: Change[]): Change[] {
  const listed = new Set(newestFirst.map(({ seq }) => seq));
  const undone = new Set<number>();
  return newestFirst.filter(({ seq, undoes }) => {
    if (undone.has(seq)) return false;
    if (undoes === null || !listed.has(undoes)) return true;
    undone.add(undoes);
    return false;
  });
}

export function widen(scope: ConflictScope, subjects: string[] = []): ConflictScope {
  return 'session' in scope ? scope : { subjects: [...scope.subjects, ...subjects] };
}

function within(scope: ConflictScope): Prisma.Sql {
  return 'session' in scope
    ? Prisma.sql`session = ${scope.session}`
    : Prisma.sql`subjects && ${scope.subjects}::text[]`;
}

async function nameOf(transaction: Transaction, id: string): Promise<string> {
  return (await transaction.user.findUniqueOrThrow({ where: { id } })).name;
}

interface ConflictCheck {
  baseSeq: number;
  scope: ConflictScope;
}

/**
 * A query for the changes that block an edit: one with the same `opId`, and someone else's latest change to the same
 * thing.
 */
export function blockingChanges({ projectId, userId }: Actor, opId: OpId, check?: ConflictCheck): Prisma.Sql {
  const ofProject = Prisma.sql`SELECT * FROM "Change" WHERE "projectId" = ${projectId}::uuid`;
  const own = Prisma.sql`${ofProject} AND "actorId" = ${userId}::uuid AND "opId" = ${opId ?? null}`;
  if (!check) return own;
  return Prisma.sql`${own} UNION ALL (${ofProject} AND seq > ${check.baseSeq} AND "actorId" <> ${userId}::uuid
    AND ${within(check.scope)} ORDER BY seq DESC LIMIT 1)`;
}

export async function findBlockingChange(
  prisma: Transaction,
  actor: Actor,
  opId: OpId,
  check?: ConflictCheck,
): Promise<ChangeRow | undefined> {
  if (!opId && !check) return undefined;
  const found = await prisma.$queryRaw<ChangeRow[]>(blockingChanges(actor, opId, check));
  return found.find(({ actorId }) => actorId === actor.userId) ?? found.at(0);
}

export async function refuseIfOthersChanged(
  prisma: Transaction,
  actor: Actor,
  baseSeq: number,
  scope: ConflictScope,
): Promise<void> {
  const theirs = await findBlockingChange(prisma, actor, null, { baseSeq, scope });
  if (theirs) throw await conflictWith(prisma, theirs);
}

export async function conflictWith(transaction: Transaction, { actorId }: ChangeRow): Promise<Refusal> {
  const by = await nameOf(transaction, actorId);
  return new Refusal('CONFLICT', `${by} has just changed this, so your edit was not made.`, { by });
}

/** Refuses an edit of something that is gone, and names who last changed it. `deed` follows "Ada has". */
export async function goneRefusal(
  prisma: Transaction,
  projectId: string,
  subject: string,
  deed: string,
): Promise<Refusal> {
  const last = await prisma.change.findFirst({
    where: { projectId, subjects: { has: subject } },
    orderBy: { seq: 'desc' },
    select: { actorId: true },
  });
  const by = last ? await nameOf(prisma, last.actorId) : 'Someone';
  return new Refusal('CONFLICT', `${by} has ${deed}.`, { by });
}

/** How the log notes that a change builds on a subject without changing it. */
export function relianceOn(subject: string): string {
  return `relies on ${subject}`;
}

export async function refuseIfChangedSince(
  transaction: Transaction,
  { projectId, seq, actorId }: ChangeRow,
  scope: ConflictScope,
): Promise<void> {
  const wider = widen(scope, 'subjects' in scope ? scope.subjects.map(relianceOn) : []);
  const since = await transaction.$queryRaw<(Undoing & { actorId: string })[]>`
    SELECT seq, undoes, "actorId" FROM "Change"
    WHERE "projectId" = ${projectId}::uuid AND seq > ${seq} AND ${within(wider)} ORDER BY seq DESC`;
  const [later] = withoutUndone(since);
  if (!later) return;
  if (later.undoes === seq) throw new Refusal('CONFLICT', 'That change has been undone already.');
  const by = await nameOf(transaction, later.actorId);
  const who = later.actorId === actorId ? 'you have' : `${by} has`;
  throw new Refusal('CONFLICT', `That cannot be undone, since ${who} changed the same thing afterwards.`, {
    by,
  });
}
