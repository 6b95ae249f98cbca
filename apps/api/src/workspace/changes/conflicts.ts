import { Prisma } from '../../database/generated/client.ts';
import type { Transaction } from '../../database/openDatabase.ts';
import type { ChangeRow } from '../../database/rows.ts';
import type { Actor } from '../node/Workspace.ts';
import { Refusal } from '../Refusal.ts';
import type { OpId } from './Edit.ts';

/** What an edit can clash with. */
export type Reach = { subjects: string[] } | { session: string };

type Undoing = Pick<ChangeRow, 'seq' | 'undoes'>;

/** Of some changes, newest first, those left when each undo and the change that it undid cancel out. */
function standing<Change extends Undoing>(newestFirst: Change[]): Change[] {
  const listed = new Set(newestFirst.map(({ seq }) => seq));
  const undone = new Set<number>();
  return newestFirst.filter(({ seq, undoes }) => {
    if (undone.has(seq)) return false;
    if (undoes === null || !listed.has(undoes)) return true;
    undone.add(undoes);
    return false;
  });
}

export function widen(reach: Reach, subjects: string[] = []): Reach {
  return 'session' in reach ? reach : { subjects: [...reach.subjects, ...subjects] };
}

function within(reach: Reach): Prisma.Sql {
  return 'session' in reach
    ? Prisma.sql`session = ${reach.session}`
    : Prisma.sql`subjects && ${reach.subjects}::text[]`;
}

async function nameOf(transaction: Transaction, id: string): Promise<string> {
  return (await transaction.user.findUniqueOrThrow({ where: { id } })).name;
}

interface Rivalry {
  baseSeq: number;
  reach: Reach;
}

/** A query for what stands in an edit's way: its own first sending, and someone else's latest change to the same thing. */
export function forerunners({ projectId, userId }: Actor, opId: OpId, rivalry?: Rivalry): Prisma.Sql {
  const ofProject = Prisma.sql`SELECT * FROM "Change" WHERE "projectId" = ${projectId}::uuid`;
  const own = Prisma.sql`${ofProject} AND "actorId" = ${userId}::uuid AND "opId" = ${opId ?? null}`;
  if (!rivalry) return own;
  return Prisma.sql`${own} UNION ALL (${ofProject} AND seq > ${rivalry.baseSeq} AND "actorId" <> ${userId}::uuid
    AND ${within(rivalry.reach)} ORDER BY seq DESC LIMIT 1)`;
}

export async function findForerunner(
  prisma: Transaction,
  actor: Actor,
  opId: OpId,
  rivalry?: Rivalry,
): Promise<ChangeRow | undefined> {
  if (!opId && !rivalry) return undefined;
  const found = await prisma.$queryRaw<ChangeRow[]>(forerunners(actor, opId, rivalry));
  return found.find(({ actorId }) => actorId === actor.userId) ?? found.at(0);
}

export async function refuseIfOthersChanged(
  prisma: Transaction,
  actor: Actor,
  baseSeq: number,
  reach: Reach,
): Promise<void> {
  const theirs = await findForerunner(prisma, actor, null, { baseSeq, reach });
  if (theirs) throw await lostTo(prisma, theirs);
}

export async function lostTo(transaction: Transaction, { actorId }: ChangeRow): Promise<Refusal> {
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

export async function refuseIfOvertaken(
  transaction: Transaction,
  { projectId, seq, actorId }: ChangeRow,
  reach: Reach,
): Promise<void> {
  const wider = widen(reach, 'subjects' in reach ? reach.subjects.map(relianceOn) : []);
  const since = await transaction.$queryRaw<(Undoing & { actorId: string })[]>`
    SELECT seq, undoes, "actorId" FROM "Change"
    WHERE "projectId" = ${projectId}::uuid AND seq > ${seq} AND ${within(wider)} ORDER BY seq DESC`;
  const [later] = standing(since);
  if (!later) return;
  if (later.undoes === seq) throw new Refusal('CONFLICT', 'That change has been undone already.');
  const by = await nameOf(transaction, later.actorId);
  const who = later.actorId === actorId ? 'you have' : `${by} has`;
  throw new Refusal('CONFLICT', `That cannot be undone, since ${who} changed the same thing afterwards.`, {
    by,
  });
}
