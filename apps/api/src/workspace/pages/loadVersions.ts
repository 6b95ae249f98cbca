import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { Transaction } from '../../database/openDatabase.ts';
import type { Page } from '../../engine/Page.ts';
import { Refusal } from '../Refusal.ts';
import { storedSheets } from './storedSheets.ts';

/** Most pages then unpack in one step. */
const CHUNK_BYTES = 128 * 1024;

export interface StoredPage extends Page {
  pageId: string;
  versionId: string;
}

type Row = Omit<StoredPage, 'html'> & { source: Uint8Array; projectId: string; shownAt: Date };

/** Versions of one project's pages as the engine takes them, with their style sheets, in the order asked for. */
export async function loadVersions(prisma: Transaction, versionIds: string[]): Promise<StoredPage[]> {
  const rows = await loadRows(prisma, versionIds);
  if (rows.length === 0) return [];
  const pages = await Promise.all(rows.map(pageOf));
  const latest = new Date(Math.max(...new Set(rows.map(({ shownAt }) => shownAt.getTime()))));
  const sheets = storedSheets(prisma, rows[0].projectId, latest);
  return Promise.all(pages.map(async (page) => ({ ...page, sheets: await sheets.of(page) })));
}

/** The same, from any projects, and without style sheets. */
export async function loadSources(prisma: Transaction, versionIds: string[]): Promise<StoredPage[]> {
  return Promise.all((await loadRows(prisma, versionIds)).map(pageOf));
}

function loadRows(prisma: Transaction, versionIds: string[]): Promise<Row[]> {
  return prisma.$queryRaw<Row[]>`
    SELECT page.url, version.source, page.id AS "pageId", version.id AS "versionId", page."projectId",
      CASE WHEN page."versionId" = version.id THEN now() ELSE version."createdAt" END AS "shownAt"
    FROM unnest(${versionIds}::uuid[]) WITH ORDINALITY AS wanted (id, place)
    JOIN "PageVersion" version USING (id)
    JOIN "Page" page ON page.id = version."pageId"
    ORDER BY place`;
}

async function pageOf({ url, pageId, versionId, source }: Row): Promise<StoredPage> {
  return { url, pageId, versionId, html: await unpackSource(source) };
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
