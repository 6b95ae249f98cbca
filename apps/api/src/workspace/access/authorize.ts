import type { Role } from '../../database/rows.ts';
import { InputError } from '../../engine/InputError.ts';
import type { Workspace } from '../node/Workspace.ts';
import { Refusal } from '../Refusal.ts';
import { notFound, projectOf, type Thing } from './projectOf.ts';
import type { Caller } from './tokens.ts';

/**
 * An API token does not meet `password`, `operator` or `OWNER`.
 * A `crawler` could have the server fetch an address anyway: in a project that they edit, or in a new one.
 */
export type Need = 'anyone' | 'account' | 'password' | 'crawler' | 'projectCreator' | 'operator' | Role;

const NO_TOKEN =
  'Sign in, or send "authorization: Bearer TOKEN" with a token that has not expired or been revoked.';

const RANK: Record<Role, number> = { VIEWER: 0, EDITOR: 1, OWNER: 2 };

export function hasRole(held: Role, needed: Role): boolean {
  return RANK[held] >= RANK[needed];
}

/** An API token may not manage members or delete a project, so that revoking a leaked token ends the harm. */
export function refuseApiToken({ byApiToken }: Caller): void {
  if (byApiToken) throw new Refusal('FORBIDDEN', 'An API token cannot do this. Sign in with your password.');
}

/**
 * The one check of who may do what: for queries, mutations, subscriptions, views and downloads.
 * For a role, all the things named must lie in one project, whose id is the answer.
 */
export async function authorize(
  workspace: Workspace,
  user: Caller | null,
  need: Need,
  things: Thing[],
  isWrite = need === 'EDITOR',
): Promise<string | undefined> {
  if (need === 'anyone') return;
  if (!user) throw new Refusal('UNAUTHENTICATED', NO_TOKEN);
  if (isWrite && user.readOnly) throw new Refusal('FORBIDDEN', 'This token can only read.');
  if (need === 'password' || need === 'operator' || need === 'OWNER') refuseApiToken(user);
  if (need === 'account' || need === 'password') return;
  if (need === 'operator') {
    if (user.operator) return;
    throw new Refusal('FORBIDDEN', 'Only the operator can do this.');
  }
  if (need === 'crawler') {
    const where = { userId: user.id, role: { not: 'VIEWER' } } as const;
    if (user.canCreateProjects || (await workspace.prisma.member.findFirst({ where }))) return;
    throw new Refusal('FORBIDDEN', 'You need to be an editor of a project to have the server fetch a page.');
  }
  if (need === 'projectCreator') {
    if (user.canCreateProjects) return;
    throw new Refusal('FORBIDDEN', 'Ask the operator to let you create projects.');
  }

  const [first, ...others] = things;
  if (!first) throw new InputError('Give at least one id.');
  const { projectId, role } = await projectOf(workspace, user.id, first);
  for (const thing of others) {
    if ((await projectOf(workspace, user.id, thing)).projectId !== projectId) throw notFound(thing.kind);
  }
  if (!hasRole(role, need)) {
    throw new Refusal('FORBIDDEN', `You need to be an ${need.toLowerCase()} of this project to do this.`);
  }
  return projectId;
}
