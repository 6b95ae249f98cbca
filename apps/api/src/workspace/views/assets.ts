import type { Transaction } from '../../database/openDatabase.ts';
import { idOf } from '../pages/idOf.ts';
import type { Rewritten } from './viewTasks.ts';

export interface AssetContent {
  mediaType: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Nothing else is stored or served, so no asset can be a page of ours. Old fonts come as `application/…`. */
export function isAssetType(mediaType: string): boolean {
  return /^(text\/css|(image|font)\/[\w.+-]+|application\/((x-)?font[\w-]*|vnd\.ms-fontobject|octet-stream))$/.test(
    mediaType,
  );
}

/** Only an address noted here is ever fetched for a viewer, so that the server is no open proxy. */
export async function noteAssets(
  prisma: Transaction,
  projectId: string,
  assets: Rewritten['assets'],
  mayFetch: boolean,
): Promise<void> {
  if (assets.length === 0) return;
  await prisma.$executeRaw`
    INSERT INTO "Asset" (id, "projectId", url, "mayFetch")
    SELECT id, ${projectId}::uuid, url, ${mayFetch}::boolean
    FROM jsonb_to_recordset(${JSON.stringify(assets)}::jsonb) AS asset (id uuid, url text)
    ORDER BY id
    ON CONFLICT (id) DO UPDATE SET "mayFetch" = true WHERE excluded."mayFetch" AND NOT "Asset"."mayFetch"`;
}

export async function storeAsset(
  prisma: Transaction,
  projectId: string,
  url: string,
  content: AssetContent,
): Promise<void> {
  const id = idOf(projectId, url);
  await prisma.asset.upsert({
    where: { id },
    create: { id, projectId, url, mayFetch: false, ...content },
    update: content,
    select: { id: true },
  });
}
