import type { Transaction } from '../../database/openDatabase.ts';
import type { ProjectRow, Role } from '../../database/rows.ts';
import { InputError } from '../../engine/InputError.ts';
import type { Workspace } from '../Workspace.ts';
import type { Invitation, InvitationOffer } from './accountTypes.ts';
import { hasRole } from './authorize.ts';
import { hashSecret, newSecret } from './secrets.ts';

const LIFE_MS = 7 * 24 * 60 * 60 * 1000;

/** A place in a project. The first account's invitation has none. */
interface Place {
  projectId: string;
  role: Role;
}

export async function invite({ prisma, publicUrl }: Workspace, place?: Place): Promise<Invitation> {
  const code = newSecret();
  await prisma.invitation.create({
    data: { hash: hashSecret(code), ...place, expiresAt: new Date(Date.now() + LIFE_MS) },
  });
  return { code, url: `${publicUrl}/join#${code}` };
}

/** The invitation that makes the operator's account, for as long as there is no account. */
export async function firstInvitation(workspace: Workspace): Promise<Invitation | undefined> {
  return (await workspace.prisma.user.count()) === 0 ? invite(workspace) : undefined;
}

export async function findOffer(prisma: Transaction, code: string): Promise<InvitationOffer | null> {
  const invitation = await prisma.invitation.findUnique({
    where: { hash: hashSecret(code), expiresAt: { gt: new Date() } },
    include: { project: true },
  });
  return invitation && { ...invitation, projectName: invitation.project?.name ?? null };
}

export function spentInvitation(): InputError {
  return new InputError('This invitation has been used or has expired. Ask for a new one.');
}

/** Uses an invitation up. Of two people who race for it, one is refused. */
export async function redeem(transaction: Transaction, code: string): Promise<Place | undefined> {
  const offer = await findOffer(transaction, code);
  // All invitations for the first account go together, since each start of the server prints one.
  const where = offer?.projectId === null ? { projectId: null } : { hash: hashSecret(code) };
  if (!offer || (await transaction.invitation.deleteMany({ where })).count === 0) throw spentInvitation();
  const { projectId, role } = offer;
  return projectId && role ? { projectId, role } : undefined;
}

/** Adds a member. One who is there already keeps the higher of the two roles. */
export async function join(transaction: Transaction, userId: string, place: Place): Promise<void> {
  const where = { projectId_userId: { projectId: place.projectId, userId } };
  const member = await transaction.member.findUnique({ where });
  if (member && hasRole(member.role, place.role)) return;
  await transaction.member.upsert({ where, create: { ...place, userId }, update: { role: place.role } });
}

export function acceptInvitation({ prisma }: Workspace, userId: string, code: string): Promise<ProjectRow> {
  return prisma.$transaction(async (transaction) => {
    const place = await redeem(transaction, code);
    if (!place) throw spentInvitation();
    await join(transaction, userId, place);
    return transaction.project.findUniqueOrThrow({ where: { id: place.projectId } });
  });
}
