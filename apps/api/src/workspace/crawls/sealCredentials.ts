import { InputError } from '../../engine/InputError.ts';
import {
  credentialsFor,
  type Credentials,
  type TypedCredentials,
} from '../../sources/fetching/Credentials.ts';
import type { Workspace } from '../node/Workspace.ts';
import { credentialsOf } from './storedCrawls.ts';

/**
 * What to store as a crawl's credentials: undefined to leave them, and null to delete them.
 * The password of a login's steps and the rest are given apart, and each keeps the other.
 */
export async function sealCredentials(
  workspace: Workspace,
  crawlId: string,
  url: string,
  typed: TypedCredentials | null | undefined,
  formPassword: string | null | undefined,
): Promise<Uint8Array<ArrayBuffer> | null | undefined> {
  const given = credentialsFor(url, { ...typed, formPassword });
  if (!given) return typed === undefined ? undefined : null;
  const kept = typed === null ? undefined : await storedCredentials(workspace, crawlId);
  return workspace.vault.seal(crawlId, {
    origin: given.origin,
    headers: typed || given.headers.length > 0 ? given.headers : (kept?.headers ?? []),
    formPassword: given.formPassword ?? kept?.formPassword,
  } satisfies Credentials);
}

/** None if their key is lost, since entering them again is the way out of that. */
async function storedCredentials({ prisma, vault }: Workspace, id: string): Promise<Credentials | undefined> {
  const crawl = await prisma.crawl.findUnique({ where: { id }, select: { id: true, credentials: true } });
  try {
    return crawl ? await credentialsOf(vault, crawl) : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
