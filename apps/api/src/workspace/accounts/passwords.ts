import type { Transaction } from '../../database/openDatabase.ts';
import { InputError } from '../../engine/InputError.ts';
import { inDays } from '../access/expiry.ts';
import { hashPassword, hashSecret, isPassword, newSecret } from '../access/secrets.ts';
import { issueSignInToken, revokeTokens, type Caller } from '../access/tokens.ts';
import type { Workspace } from '../node/Workspace.ts';
import { checkPassword, userWithEmail, type SignedIn } from './accounts.ts';
import { signInLimitOf } from './SignInLimit.ts';

export interface ResetLink {
  code: string;
  url: string;
}

/** Makes a link that sets an account's password, once and within a day. An earlier link stops working. */
export async function offerReset(prisma: Transaction, publicUrl: string, email: string): Promise<ResetLink> {
  const { id: userId } = await userWithEmail(prisma, email);
  const code = newSecret();
  const reset = { hash: hashSecret(code), expiresAt: inDays(1) };
  await prisma.passwordReset.upsert({ where: { userId }, create: { userId, ...reset }, update: reset });
  return { code, url: `${publicUrl}/reset#${code}` };
}

function openReset(code: string): { hash: string; expiresAt: { gt: Date } } {
  return { hash: hashSecret(code), expiresAt: { gt: new Date() } };
}

export async function emailToReset(prisma: Transaction, code: string): Promise<string | undefined> {
  return (await prisma.passwordReset.findUnique({ where: openReset(code), include: { user: true } }))?.user
    .email;
}

/** Whoever had the old password may have made tokens and invitations with it, so all of them are revoked. */
export async function setPassword({ prisma }: Workspace, code: string, password: string): Promise<SignedIn> {
  const spent = new InputError('This link has been used or has expired. Ask the operator for a new one.');
  const where = openReset(code);
  const reset = await prisma.passwordReset.findUnique({ where });
  if (!reset) throw spent;
  const passwordHash = await hashPassword(checkPassword(password));

  return prisma.$transaction(async (transaction) => {
    if ((await transaction.passwordReset.deleteMany({ where })).count === 0) throw spent;
    const user = await transaction.user.update({ where: { id: reset.userId }, data: { passwordHash } });
    await revokeTokens(transaction, { userId: user.id });
    await transaction.invitation.deleteMany({ where: { inviterId: user.id } });
    return { user, token: await issueSignInToken(transaction, user.id) };
  });
}

/** Signs the account out everywhere else. Its API tokens stay. */
export async function changePassword(
  workspace: Workspace,
  caller: Caller,
  { oldPassword, newPassword, address }: { oldPassword: string; newPassword: string; address: string },
): Promise<void> {
  const { prisma } = workspace;
  checkPassword(newPassword);
  const isRight = (): Promise<boolean> => isPassword(oldPassword, caller.passwordHash);
  if (!(await signInLimitOf(workspace).check({ email: caller.email, address }, isRight)))
    throw new InputError('The old password is wrong.');
  const passwordHash = await hashPassword(newPassword);
  await prisma.$transaction(async (transaction) => {
    await transaction.user.update({ where: { id: caller.id }, data: { passwordHash } });
    await transaction.passwordReset.deleteMany({ where: { userId: caller.id } });
    await revokeTokens(transaction, { userId: caller.id, name: null, id: { not: caller.tokenId } });
  });
}
