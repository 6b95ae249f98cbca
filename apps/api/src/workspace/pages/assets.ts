import { hash } from 'node:crypto';
import type { Transaction } from '../../database/openDatabase.ts';
import { storable } from '../../database/storable.ts';
import type { AssetFile } from '../../sources/assetTypes.ts';
import { idOf } from './idOf.ts';

/** Only an address noted here is ever fetched for a viewer, so that the server is no open proxy. */
export async function noteAssets(
  prisma: Transaction,
  projectId: string,
  urls: string[],
  mayFetch: boolean,
): Promise<void> {
  if (urls.length === 0) return;
  const assets = [...new Set(urls)].map((url) => ({ id: idOf(projectId, url), url: storable(url) }));
  await prisma.$executeRaw`
    INSERT INTO "Asset" (id, "projectId", url, "mayFetch")
    SELECT id, ${projectId}::uuid, url, ${mayFetch}::boolean
    FROM jsonb_to_recordset(${JSON.stringify(assets)}::jsonb) AS asset (id uuid, url text)
    ORDER BY id
    ON CONFLICT (id) DO UPDATE SET "mayFetch" = true WHERE excluded."mayFetch" AND NOT "Asset"."mayFetch"`;
}

export async function storeAsset(prisma: Transaction, projectId: string, file: AssetFile): Promise<void> {
  const assetId = idOf(projectId, file.url);
  const contentId = idOf(projectId, hash('sha256', file.bytes));
  await prisma.$executeRaw`
    WITH asset AS (
      INSERT INTO "Asset" (id, "projectId", url, "mayFetch")
      VALUES (${assetId}::uuid, ${projectId}::uuid, ${storable(file.url)}, false) ON CONFLICT DO NOTHING
    ), content AS (
      INSERT INTO "AssetContent" (id, "firstAssetId", bytes)
      VALUES (${contentId}::uuid, ${assetId}::uuid, ${file.bytes}) ON CONFLICT DO NOTHING
    )
    INSERT INTO "AssetVersion" ("assetId", "contentId", "mediaType", "lastSeenAt")
    VALUES (${assetId}::uuid, ${contentId}::uuid, ${file.mediaType}, clock_timestamp())
    ON CONFLICT ("assetId", "contentId") DO UPDATE SET "lastSeenAt" = excluded."lastSeenAt"`;
}

/** Notes that what these addresses last held is there still. */
export async function confirmAssets(prisma: Transaction, projectId: string, urls: string[]): Promise<void> {
  await prisma.$executeRaw`
    UPDATE "AssetVersion" SET "lastSeenAt" = clock_timestamp()
    WHERE ("assetId", "contentId") IN (
      SELECT DISTINCT ON ("assetId") "assetId", "contentId" FROM "AssetVersion"
      WHERE "assetId" = ANY(${urls.map((url) => idOf(projectId, url))}::uuid[])
      ORDER BY "assetId", "lastSeenAt" DESC
    )`;
}

/** Of an asset's versions, the oldest first: the first that was seen since that time, or else the last. */
export function versionAt<Version extends { lastSeenAt: Date }>(
  versions: Version[],
  time: Date,
): Version | undefined {
  return versions.find(({ lastSeenAt }) => lastSeenAt >= time) ?? versions.at(-1);
}

/** What an address held for a page that was stored at that time. */
export async function loadAsset(
  prisma: Transaction,
  projectId: string,
  url: string,
  time = new Date(),
): Promise<AssetFile | undefined> {
  const versions = await prisma.assetVersion.findMany({
    where: { assetId: idOf(projectId, url) },
    orderBy: { lastSeenAt: 'asc' },
  });
  const version = versionAt(versions, time);
  if (!version) return undefined;
  const { bytes } = await prisma.assetContent.findUniqueOrThrow({ where: { id: version.contentId } });
  return { url, mediaType: version.mediaType, bytes };
}
