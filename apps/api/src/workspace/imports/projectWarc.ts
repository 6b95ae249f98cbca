import { Readable } from 'node:stream';
import { pMapIterable } from 'p-map';
import type { Transaction } from '../../database/openDatabase.ts';
import { inBatches } from '../../engine/collections.ts';
import {
  fileRecord,
  infoRecord,
  packRecord,
  pageRecord,
  redirectRecord,
} from '../../sources/files/warcRecords.ts';
import type { Workspace } from '../node/Workspace.ts';
import { loadAsset } from '../pages/assets.ts';
import { unpackSource } from '../pages/loadVersions.ts';
import { assetsOfRemovedPages } from './assetsOfRemovedPages.ts';

const PAGES_A_QUERY = 50;
const ASSETS_A_QUERY = 1000;
/** Few, since one page may have 50 MB. */
const RECORDS_AT_ONCE = 20;

/** A function, so that several records can be made concurrently. */
type MakeRecord = () => Promise<Uint8Array>;

/** A project's pages in their latest versions, the root first, with their other addresses and their assets. */
export function projectWarc(workspace: Workspace, projectId: string): Readable {
  const pack = async (make: MakeRecord): Promise<Uint8Array> => packRecord(await make());
  return Readable.from(pMapIterable(recordsOf(workspace, projectId), pack, { concurrency: RECORDS_AT_ONCE }));
}

async function* recordsOf(workspace: Workspace, projectId: string): AsyncGenerator<MakeRecord> {
  yield infoRecord;
  yield* pageRecords(workspace.prisma, projectId);
  yield* assetRecords(workspace.prisma, projectId, await assetsOfRemovedPages(workspace, projectId));
}

/** The pages are listed once: after an import, the planner would sort them all again for each further batch. */
async function* pageRecords(prisma: Transaction, projectId: string): AsyncGenerator<MakeRecord> {
  const listed = await prisma.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Page" WHERE "projectId" = ${projectId}::uuid AND NOT removed
    ORDER BY id <> (SELECT "rootPageId" FROM "Project" WHERE id = ${projectId}::uuid), position`;
  for (const batch of inBatches(listed, PAGES_A_QUERY)) {
    const pages = await prisma.$queryRaw<
      { url: string; aliases: string[]; source: Uint8Array; createdAt: Date }[]
    >`
      SELECT url, aliases, source, "createdAt"
      FROM unnest(${batch.map(({ id }) => id)}::uuid[]) WITH ORDINALITY AS wanted (id, place)
      JOIN "Page" page USING (id)
      JOIN "PageVersion" version ON version.id = page."versionId"
      ORDER BY place`;
    for (const { url, aliases, source, createdAt } of pages) {
      yield async () => pageRecord({ url, html: await unpackSource(source) }, createdAt);
      for (const alias of aliases) yield () => redirectRecord(alias, url, createdAt);
    }
  }
}

async function* assetRecords(
  prisma: Transaction,
  projectId: string,
  leftOut: Set<string>,
): AsyncGenerator<MakeRecord> {
  for (let after = 0; ;) {
    const assets = await prisma.asset.findMany({
      where: { projectId, position: { gt: after }, versions: { some: {} } },
      include: { versions: { orderBy: { lastSeenAt: 'desc' }, take: 1 } },
      orderBy: { position: 'asc' },
      take: ASSETS_A_QUERY,
    });
    if (assets.length === 0) return;
    for (const { url, versions } of assets.filter(({ url }) => !leftOut.has(url))) {
      const file = await loadAsset(prisma, projectId, url);
      if (file) yield () => fileRecord(file, versions[0].lastSeenAt);
    }
    after = assets[assets.length - 1].position;
  }
}
