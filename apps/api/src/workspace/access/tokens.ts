import type { Prisma } from '../../database/generated/client.ts';
import { notify } from '../../database/Notifications.ts';
import type { Transaction } from '../../database/openDatabase.ts';
import type { TokenRow, UserRow } from '../../database/rows.ts';
import { LimitError } from '../../engine/InputError.ts';
import { checkName } from '../checkName.ts';
import { one } from '../node/loader.ts';
import type { Workspace } from '../node/Workspace.ts';
import { inDays } from './expiry.ts';
import { hashSecret, newSecret } from './secrets.ts';
import { watchRight } from './watchRight.ts';

export const SIGN_IN_DAYS = 30;
export const MAX_API_TOKEN_DAYS = 3650;
const MAX_API_TOKENS = 100;

/** Who is asking, and what their token allows. */
export interface Caller extends UserRow {
  tokenId: string;
  byApiToken: boolean;
  readOnly: boolean;
}

const loadCaller = one<Caller & { hash: string }>(
  'hash',
  (prisma, hashes) => prisma.$queryRaw`
      SELECT "User".*, hash, token.id AS "tokenId", token.name IS NOT NULL AS "byApiToken", "readOnly"
      FROM "Token" token JOIN "User" ON "User".id = "userId"
      WHERE hash = ANY (${hashes.in}::text[]) AND coalesce("expiresAt" > now(), true)`,
);

export async function callerOf(workspace: Workspace, token: string | undefined): Promise<Caller | null> {
  return (token && (await loadCaller(workspace, hashSecret(token)))) || null;
}

async function issue(
  prisma: Transaction,
  data: Omit<Prisma.TokenUncheckedCreateInput, 'hash'>,
): Promise<TokenRow & { token: string }> {
  const token = newSecret();
  await prisma.token.deleteMany({ where: { userId: data.userId, expiresAt: { lt: new Date() } } });
  return { ...(await prisma.token.create({ data: { ...data, hash: hashSecret(token) } })), token };
}

export async function issueSignInToken(prisma: Transaction, userId: string): Promise<string> {
  return (await issue(prisma, { userId, expiresAt: inDays(SIGN_IN_DAYS) })).token;
}

export async function issueApiToken(
  prisma: Transaction,
  userId: string,
  { name, readOnly, days }: { name: string; readOnly: boolean; days?: number | null },
): Promise<TokenRow & { token: string }> {
  if ((await apiTokensOf(prisma, userId)).length >= MAX_API_TOKENS)
    throw new LimitError(`You can have at most ${MAX_API_TOKENS} API tokens. Revoke one first.`);
  const expiresAt = typeof days === 'number' ? inDays(days, MAX_API_TOKEN_DAYS) : null;
  return issue(prisma, { userId, name: checkName(name, 'token'), readOnly, expiresAt });
}

export function apiTokensOf(prisma: Transaction, userId: string): Promise<TokenRow[]> {
  return prisma.token.findMany({
    where: { userId, name: { not: null }, OR: [{ expiresAt: null }, { expiresAt: { gt: new Date() } }] },
    orderBy: { createdAt: 'desc' },
  });
}

/** Closes the connections that were opened with them too, on every node. Answers with how many there were. */
export async function revokeTokens(prisma: Transaction, where: Prisma.TokenWhereInput): Promise<number> {
  const tokens = await prisma.token.findMany({ where, select: { id: true, hash: true } });
  await prisma.token.deleteMany({ where: { id: { in: tokens.map(({ id }) => id) } } });
  for (const { hash } of tokens) await notify(prisma, `revoked:${hash}`);
  return tokens.length;
}

/** Calls back when a token is revoked or has expired. Returns a way to stop. */
export function watchToken(workspace: Workspace, token: string, onLost: () => void): () => void {
  return watchRight(workspace, `revoked:${hashSecret(token)}`, () => callerOf(workspace, token), onLost);
}
