import type { AssetRow } from '../../database/rows.ts';
import { InputError } from '../../engine/InputError.ts';
import { decodeText } from '../../sources/decodeText.ts';
import type { Actor } from '../Workspace.ts';
import { isAssetType, noteAssets, storeAsset, type AssetContent } from './assets.ts';

const MOST_ASSET_BYTES = 10 * 2 ** 20;

/** A version of a page, made safe to show. */
export async function viewOf(
  { workspace: { prisma, engine }, projectId }: Actor,
  versionId: string,
): Promise<string> {
  const { html, crawled, page } = await prisma.pageVersion.findUniqueOrThrow({
    where: { id: versionId },
    select: { html: true, crawled: true, page: { select: { url: true } } },
  });
  const { text, assets } = await engine.run('renderView', {
    projectId,
    crawled,
    page: { url: page.url, html },
  });
  await noteAssets(prisma, projectId, assets, crawled);
  return text;
}

/** A style sheet, font or image of a shown page. The first person to need it causes the one fetch. */
export async function assetOf(actor: Actor, id: string): Promise<AssetContent | undefined> {
  const { workspace, projectId } = actor;
  const asset = await workspace.prisma.asset.findUniqueOrThrow({ where: { id } });
  const { mediaType, bytes } = asset;
  const content = mediaType && bytes ? { mediaType, bytes } : await fetchAsset(actor, asset);
  if (content?.mediaType !== 'text/css') return content;

  const css = decodeText(Buffer.from(content.bytes));
  const { text, assets } = await workspace.engine.run('rewriteStyles', {
    projectId,
    crawled: asset.mayFetch,
    css,
    url: asset.url,
  });
  await noteAssets(workspace.prisma, projectId, assets, asset.mayFetch);
  return { mediaType: 'text/css; charset=utf-8', bytes: Buffer.from(text) };
}

async function fetchAsset(
  { workspace, projectId }: Actor,
  { url, mayFetch }: AssetRow,
): Promise<AssetContent | undefined> {
  if (!mayFetch || !/^https?:/.test(url)) return undefined;
  try {
    if (!(await workspace.robots().allows(url))) return undefined;
    const { ok, mediaType, bytes } = await workspace.fetcher.get(url, {
      accepts: isAssetType,
      maxBytes: MOST_ASSET_BYTES,
    });
    if (!ok || !isAssetType(mediaType)) return undefined;
    const content = { mediaType, bytes: new Uint8Array(bytes) };
    await storeAsset(workspace.prisma, projectId, url, content);
    return content;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
