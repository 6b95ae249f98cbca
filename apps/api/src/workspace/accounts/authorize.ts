import type { Role, UserRow } from '../../database/rows.ts';
import { InputError } from '../../engine/InputError.ts';
import { Refusal } from '../Refusal.ts';
import type { Workspace } from '../Workspace.ts';
import { notFound, projectOf, type Thing } from './projectOf.ts';

export type Need = 'anyone' | 'account' | 'projectCreator' | 'operator' | Role;

const RANK: Record<Role, number> = { VIEWER: 0, EDITOR: 1, OWNER: 2 };

export function hasRole(held: Role, needed: Role): boolean {
  return RANK[held] >= RANK[needed];
}

/**
 * The one check of who may do what: for queries, mutations, subscriptions, views and downloads.
 * For a role, all the things named must lie in one project, whose id is the answer.
 */
export async function authorize(
  { prisma }: Workspace,
  user: UserRow | null,
  need: Need,
  things: Thing[],
): Promise<string | undefined> {
  if (need === 'anyone') return;
  if (!user) throw new Refusal('UNAUTHENTICATED', 'Sign in first.');
  if (need === 'account') return;
  if (need === 'operator') {
    if (user.operator) return;
    throw new Refusal('FORBIDDEN', 'Only the operator can do this.');
  }
  if (need === 'projectCreator') {
    if (user.canCreateProjects) return;
    throw new Refusal('FORBIDDEN', 'Ask the operator to let you create projects.');
  }

  const [first, ...others] = things;
  if (!first) throw new InputError('Give at least one id.');
  const projectId = await projectOf(prisma, first);
  const member = await prisma.member.findUnique({
    where: { projectId_userId: { projectId, userId: user.id } },
  });
  if (!member) throw notFound(first.kind);
  for (const thing of others) {
    if ((await projectOf(prisma, thing)) !== projectId) throw notFound(thing.kind);
  }
  if (!hasRole(member.role, need)) {
    throw new Refusal('FORBIDDEN', `You need to be an ${need.toLowerCase()} of this project to do this.`);
  }
  return projectId;
}
