import type { AssetRow } from '../../database/rows.ts';
import { InputError } from '../../engine/InputError.ts';
import { isWebAddress } from '../../engine/isWebAddress.ts';
import type { Page } from '../../engine/Page.ts';
import type { AssetFile } from '../../sources/assetTypes.ts';
import { fetchAsset } from '../../sources/fetching/fetchAsset.ts';
import type { Actor } from '../node/Workspace.ts';
import { loadAsset, noteAssets, storeAsset } from '../pages/assets.ts';
import { loadVersions } from '../pages/loadVersions.ts';
import { recentRobots } from './recentRobots.ts';
import { renderViewTask, rewriteStylesTask } from './viewTasks.ts';

/** A version of a page, made safe to show. */
export async function viewOf(actor: Actor, versionId: string): Promise<string> {
  const { prisma } = actor.workspace;
  const stored = await prisma.pageVersion.findUniqueOrThrow({
    where: { id: versionId },
    select: { crawled: true, createdAt: true },
  });
  const [page] = await loadVersions(prisma, [versionId]);
  return viewOfPage(actor, page, stored);
}

export async function viewOfPage(
  { workspace: { prisma, engine }, projectId }: Actor,
  page: Page,
  { crawled, createdAt }: { crawled: boolean; createdAt?: Date },
): Promise<string> {
  const { text, urls } = await engine.run(renderViewTask, { projectId, time: createdAt, page });
  await noteAssets(prisma, projectId, urls, crawled);
  return text;
}

/** A style sheet, font or image, as it was for a page that was stored at that time. */
export async function assetOf(actor: Actor, id: string, time?: Date): Promise<AssetFile | undefined> {
  const { workspace, projectId } = actor;
  const { prisma, engine } = workspace;
  const asset = await prisma.asset.findUniqueOrThrow({ where: { id } });
  const file =
    (await loadAsset(prisma, projectId, asset.url, time)) ??
    (asset.mayFetch
      ? await fetchNow(actor, asset)
      : // A saved file is the same whatever query its page adds to defeat caches.
        await loadAsset(prisma, projectId, asset.url.split('?')[0], time));
  if (file?.mediaType !== 'text/css') return file;

  const { text, urls } = await engine.run(rewriteStylesTask, { projectId, time, ...file });
  await noteAssets(prisma, projectId, urls, asset.mayFetch);
  return { ...file, mediaType: 'text/css; charset=utf-8', bytes: Buffer.from(text) };
}

/** Fetches an asset that no crawl has stored yet. Only the first viewer who needs it causes a request. */
async function fetchNow({ workspace, projectId }: Actor, { url }: AssetRow): Promise<AssetFile | undefined> {
  if (!isWebAddress(url)) return undefined;
  const file = await fetchAsset(async (url, options) => {
    if (!(await recentRobots(workspace)().allows(url)))
      throw new InputError("The site's robots.txt does not allow it.");
    return workspace.web.fetcher.get(url, options);
  }, url);
  if (file) await storeAsset(workspace.prisma, projectId, file);
  return file;
}
