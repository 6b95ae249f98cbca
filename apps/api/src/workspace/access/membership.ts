import { notify } from '../../database/Notifications.ts';
import type { Transaction } from '../../database/openDatabase.ts';
import type { Role } from '../../database/rows.ts';
import { one } from '../node/loader.ts';
import type { Actor, Workspace } from '../node/Workspace.ts';
import { Refusal } from '../Refusal.ts';
import type { Caller } from './tokens.ts';
import { watchRight } from './watchRight.ts';

type MemberKey = Pick<Actor, 'projectId' | 'userId'>;

function keyOf({ projectId, userId }: MemberKey): string {
  return `${projectId}:${userId}`;
}

const loadMember = one<{ key: string; role: Role }>(
  'key',
  (prisma, keys) => prisma.$queryRaw`
      SELECT key, role::text FROM unnest(${keys.in}::text[]) key
      JOIN "Member" ON "projectId" = split_part(key, ':', 1)::uuid AND "userId" = split_part(key, ':', 2)::uuid`,
);

/** Undefined for someone who is not a member. */
export async function roleIn(actor: Actor): Promise<Role | undefined> {
  return (await loadMember(actor.workspace, keyOf(actor)))?.role;
}

/** Whether a caller may see what only owners manage. An API token may not. */
export async function actsAsOwner(workspace: Workspace, projectId: string, user: Caller): Promise<boolean> {
  return !user.byApiToken && (await roleIn({ workspace, projectId, userId: user.id })) === 'OWNER';
}

export async function isOwner(transaction: Transaction, { projectId, userId }: MemberKey): Promise<boolean> {
  return (await transaction.member.count({ where: { projectId, userId, role: 'OWNER' } })) > 0;
}

/** Asked again under the project's lock: of two owners who remove each other at once, only the first succeeds. */
export async function checkOwner(transaction: Transaction, place: MemberKey): Promise<void> {
  if (await isOwner(transaction, place)) return;
  throw new Refusal('FORBIDDEN', 'You need to be an owner of this project to do this.');
}

/** Ends someone's subscriptions to a project on every node, once the transaction has committed. */
export function endSubscriptions(transaction: Transaction, place: MemberKey): Promise<void> {
  return notify(transaction, `removed:${keyOf(place)}`);
}

/** Calls back when someone stops being a member. Returns a way to stop. */
export function watchMembership(actor: Actor, onLost: () => void): () => void {
  return watchRight(actor.workspace, `removed:${keyOf(actor)}`, () => roleIn(actor), onLost);
}
