import { z } from 'zod';
import type { Transaction } from '../../database/openDatabase.ts';
import type { UserRow } from '../../database/rows.ts';
import { InputError } from '../../engine/InputError.ts';
import { hashPassword, isPassword } from '../access/secrets.ts';
import { issueSignInToken } from '../access/tokens.ts';
import { checkName } from '../checkName.ts';
import { findOffer, join, redeem, spentInvitation } from '../members/invitations.ts';
import type { Workspace } from '../node/Workspace.ts';
import { Refusal } from '../Refusal.ts';
import { signInLimitOf, type Attempt } from './SignInLimit.ts';

export const SHORTEST_PASSWORD = 10;
const EMAIL = z.email({ pattern: z.regexes.unicodeEmail }).max(254);

export interface SignedIn {
  token: string;
  user: UserRow;
}

interface NewAccount {
  invitation: string;
  email: string;
  name: string;
  password: string;
}

function checkEmail(typed: string): string {
  const email = typed.trim().toLowerCase();
  if (!EMAIL.safeParse(email).success)
    throw new InputError('Give an email address, such as you@example.org.');
  return email;
}

export function checkPassword(password: string): string {
  if (password.length >= SHORTEST_PASSWORD) return password;
  throw new InputError(`A password needs at least ${SHORTEST_PASSWORD} characters.`);
}

export async function userWithEmail(prisma: Transaction, typedEmail: string): Promise<UserRow> {
  const email = checkEmail(typedEmail);
  const user = await prisma.user.findUnique({ where: { email } });
  if (!user) throw new Refusal('NOT_FOUND', `${email} has no account. Invite them to a project first.`);
  return user;
}

export async function signUp({ prisma }: Workspace, account: NewAccount): Promise<SignedIn> {
  const email = checkEmail(account.email);
  const name = checkName(account.name, 'account');
  checkPassword(account.password);
  // Before the slow hash, so that a stranger cannot make the server work.
  if (!(await findOffer(prisma, account.invitation))) throw spentInvitation();
  const passwordHash = await hashPassword(account.password);

  return prisma.$transaction(async (transaction) => {
    const place = await redeem(transaction, account.invitation);
    const operator = !place;
    if (operator && (await transaction.user.count()) > 0) throw spentInvitation();
    const [user] = await transaction.user.createManyAndReturn({
      data: { email, name, passwordHash, operator, canCreateProjects: operator },
      skipDuplicates: true,
    });
    if (!user) throw new InputError(`${email} has an account already. Sign in, and accept the invitation.`);
    if (place) await join(transaction, user.id, place);
    return { user, token: await issueSignInToken(transaction, user.id) };
  });
}

export async function signIn(workspace: Workspace, attempt: Attempt, password: string): Promise<SignedIn> {
  const { prisma } = workspace;
  const email = checkEmail(attempt.email);
  const user = await prisma.user.findUnique({ where: { email } });
  // An unknown account costs a hash too, so that the time taken does not tell who has one.
  const right = await signInLimitOf(workspace).check({ ...attempt, email }, () =>
    user ? isPassword(password, user.passwordHash) : hashPassword(password).then(() => false),
  );
  if (!user || !right) throw new Refusal('UNAUTHENTICATED', 'The email address or the password is wrong.');
  return { user, token: await issueSignInToken(prisma, user.id) };
}

export async function allowProjectCreation(
  { prisma }: Workspace,
  email: string,
  allowed: boolean,
): Promise<UserRow> {
  const user = await userWithEmail(prisma, email);
  if (user.operator && !allowed) throw new InputError('The operator can always create projects.');
  return prisma.user.update({ where: { id: user.id }, data: { canCreateProjects: allowed } });
}
