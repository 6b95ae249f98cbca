import type { Transaction } from '../../database/openDatabase.ts';
import type { InvitationRow, ProjectRow, Role } from '../../database/rows.ts';
import { InputError, LimitError } from '../../engine/InputError.ts';
import { hasRole } from '../access/authorize.ts';
import { inDays } from '../access/expiry.ts';
import { checkOwner } from '../access/membership.ts';
import { hashSecret, newSecret } from '../access/secrets.ts';
import { inProject } from '../node/inProject.ts';
import type { Actor, Workspace } from '../node/Workspace.ts';
import type { InvitationOffer } from './memberTypes.ts';

export const USUAL_DAYS = 7;
export const MAX_DAYS = 90;
const MAX_OPEN = 1000;

export type NewInvitation = InvitationRow & { code: string; url: string };

/** The project and role that an invitation gives. The first account's invitation has none. */
interface OfferedRole {
  projectId: string;
  role: Role;
}

async function issue(
  prisma: Transaction,
  publicUrl: string,
  data: Partial<OfferedRole> & { inviterId?: string; expiresAt: Date },
): Promise<NewInvitation> {
  const code = newSecret();
  const invitation = await prisma.invitation.create({ data: { ...data, hash: hashSecret(code) } });
  return { ...invitation, code, url: `${publicUrl}/join#${code}` };
}

export function invite(actor: Actor, role: Role, days: number): Promise<NewInvitation> {
  const { workspace, projectId, userId: inviterId } = actor;
  const expiresAt = inDays(days, MAX_DAYS);
  return inProject(actor)(async (transaction) => {
    await checkOwner(transaction, actor);
    await transaction.invitation.deleteMany({ where: { projectId, expiresAt: { lt: new Date() } } });
    if ((await transaction.invitation.count({ where: { projectId } })) >= MAX_OPEN)
      throw new LimitError(`A project can have at most ${MAX_OPEN} open invitations. Revoke one first.`);
    return issue(transaction, workspace.publicUrl, { projectId, role, inviterId, expiresAt });
  });
}

/** The link that makes the operator's account, for as long as there is no account. */
export async function firstInvitation({ prisma, publicUrl }: Workspace): Promise<string | undefined> {
  if ((await prisma.user.count()) > 0) return undefined;
  return (await issue(prisma, publicUrl, { expiresAt: inDays(USUAL_DAYS) })).url;
}

export function openInvitations(prisma: Transaction, projectId: string): Promise<InvitationRow[]> {
  const where = { projectId, expiresAt: { gt: new Date() } };
  return prisma.invitation.findMany({ where, orderBy: { createdAt: 'desc' } });
}

export async function findOffer(prisma: Transaction, code: string): Promise<InvitationOffer | null> {
  const invitation = await prisma.invitation.findUnique({
    where: { hash: hashSecret(code), expiresAt: { gt: new Date() } },
    include: { project: true },
  });
  return invitation && { ...invitation, projectName: invitation.project?.name ?? null };
}

export function spentInvitation(): InputError {
  return new InputError('This invitation has been used or revoked, or has expired. Ask for a new one.');
}

/** Uses an invitation up. Of two people who race for it, one is refused. */
export async function redeem(transaction: Transaction, code: string): Promise<OfferedRole | undefined> {
  const offer = await findOffer(transaction, code);
  // All invitations for the first account go together, since each start of the server prints one.
  const where = offer?.projectId === null ? { projectId: null } : { hash: hashSecret(code) };
  if (!offer || (await transaction.invitation.deleteMany({ where })).count === 0) throw spentInvitation();
  const { projectId, role } = offer;
  return projectId && role ? { projectId, role } : undefined;
}

/** Adds a member, or gives one another role. */
export async function join(transaction: Transaction, userId: string, place: OfferedRole): Promise<void> {
  const where = { projectId_userId: { projectId: place.projectId, userId } };
  await transaction.member.upsert({ where, create: { ...place, userId }, update: { role: place.role } });
}

/** An invitation that would give someone nothing, such as their own, stays open for the person whom it is meant for. */
export function acceptInvitation({ prisma }: Workspace, userId: string, code: string): Promise<ProjectRow> {
  return prisma.$transaction(async (transaction) => {
    const { projectId, role } = (await findOffer(transaction, code)) ?? {};
    if (!projectId || !role) throw spentInvitation();
    const member = await transaction.member.findFirst({ where: { projectId, userId } });
    if (!member || !hasRole(member.role, role)) {
      await redeem(transaction, code);
      await join(transaction, userId, { projectId, role });
    }
    return transaction.project.findUniqueOrThrow({ where: { id: projectId } });
  });
}
