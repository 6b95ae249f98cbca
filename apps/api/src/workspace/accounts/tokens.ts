import { notify, type Notifications } from '../../database/Notifications.ts';
import type { Transaction } from '../../database/openDatabase.ts';
import type { UserRow } from '../../database/rows.ts';
import { hashSecret, newSecret } from './secrets.ts';

export const TOKEN_LIFE_MS = 30 * 24 * 60 * 60 * 1000;

export async function issueToken(prisma: Transaction, userId: string): Promise<string> {
  const token = newSecret();
  await prisma.token.deleteMany({ where: { userId, expiresAt: { lt: new Date() } } });
  await prisma.token.create({
    data: { hash: hashSecret(token), userId, expiresAt: new Date(Date.now() + TOKEN_LIFE_MS) },
  });
  return token;
}

export async function userOfToken(prisma: Transaction, token: string | undefined): Promise<UserRow | null> {
  if (!token) return null;
  return prisma.user.findFirst({
    where: { tokens: { some: { hash: hashSecret(token), expiresAt: { gt: new Date() } } } },
  });
}

export async function revokeToken(prisma: Transaction, token: string): Promise<void> {
  await prisma.token.deleteMany({ where: { hash: hashSecret(token) } });
  await notify(prisma, `revoked:${hashSecret(token)}`, 'now');
}

/** Calls back if a token is revoked, on whichever node. Returns a way to stop. */
export function onRevoked(notifications: Notifications, token: string, callback: () => void): () => void {
  return notifications.listen(`revoked:${hashSecret(token)}`, (message) => message && callback());
}
