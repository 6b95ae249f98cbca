import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { Transaction } from '../../database/openDatabase.ts';
import type { Page } from '../../engine/Page.ts';
import { Refusal } from '../Refusal.ts';

/** Most pages then unpack in one step. */
const CHUNK_BYTES = 128 * 1024;

export interface StoredPage extends Page {
  pageId: string;
  versionId: string;
}

/** Versions as the engine takes them, in the order asked for. */
export async function loadVersions(prisma: Transaction, versionIds: string[]): Promise<StoredPage[]> {
  const versions = await prisma.$queryRaw<(Omit<StoredPage, 'html'> & { source: Uint8Array })[]>`
    SELECT page.url, version.source, page.id AS "pageId", version.id AS "versionId"
    FROM unnest(${versionIds}::uuid[]) WITH ORDINALITY AS wanted (id, place)
    JOIN "PageVersion" version USING (id)
    JOIN "Page" page ON page.id = version."pageId"
    ORDER BY place`;
  return Promise.all(
    versions.map(async ({ source, ...version }) => ({
      ...version,
      html: await unpackSource(source),
    })),
  );
}

export async function unpackSource(source: Uint8Array): Promise<string> {
  return (await promisify(gunzip)(source, { chunkSize: CHUNK_BYTES })).toString();
}

export async function latestPage(prisma: Transaction, id: string): Promise<StoredPage> {
  const { versionId } = await prisma.page.findUniqueOrThrow({ where: { id }, select: { versionId: true } });
  return (await loadVersions(prisma, [versionId]))[0];
}

export async function latestVersionIds(prisma: Transaction, pageIds: string[]): Promise<string[]> {
  const pages = await prisma.page.findMany({
    where: { id: { in: pageIds } },
    select: { id: true, versionId: true, removed: true, url: true },
  });
  const removed = pages.find((page) => page.removed);
  if (removed) throw new Refusal('CONFLICT', `${removed.url} has been removed from the project.`);
  const versionOf = new Map(pages.map(({ id, versionId }) => [id, versionId]));
  return pageIds.flatMap((id) => versionOf.get(id) ?? []);
}
