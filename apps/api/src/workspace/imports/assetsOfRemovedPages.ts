import { InputError } from '../../engine/InputError.ts';
import type { Workspace } from '../node/Workspace.ts';
import { loadAsset } from '../pages/assets.ts';
import { loadVersions } from '../pages/loadVersions.ts';
import { renderViewTask, rewriteStylesTask, type Rewritten } from '../views/viewTasks.ts';

/** The addresses of the styles, fonts and images that removed pages use, and no other page does. */
export async function assetsOfRemovedPages(workspace: Workspace, projectId: string): Promise<Set<string>> {
  const urls = new Set<string>();
  for await (const url of assetsUsed(workspace, projectId, { removed: true })) urls.add(url);
  if (urls.size === 0) return urls;
  for await (const url of assetsUsed(workspace, projectId, { removed: false })) {
    urls.delete(url);
    if (urls.size === 0) break;
  }
  return urls;
}

/** Nothing stored ties an asset to its pages, so they are read, and then their style sheets. */
async function* assetsUsed(
  { prisma, engine }: Workspace,
  projectId: string,
  { removed }: { removed: boolean },
): AsyncGenerator<string> {
  const sheets = await prisma.asset.findMany({
    where: { projectId, versions: { some: { mediaType: 'text/css' } } },
    select: { url: true },
  });
  const sheetUrls = new Set(sheets.map(({ url }) => url));
  const seen = new Set<string>();

  async function* follow(reading: Promise<Rewritten>): AsyncGenerator<string> {
    const urls = await reading.then(({ urls }) => urls, noneIfUnreadable);
    // A saved file also stands for its address with any query.
    for (const url of urls.flatMap((named) => [named, named.split('?')[0]])) {
      if (seen.has(url)) continue;
      seen.add(url);
      yield url;
      const sheet = sheetUrls.has(url) && (await loadAsset(prisma, projectId, url));
      if (sheet) yield* follow(engine.run(rewriteStylesTask, { projectId, ...sheet }));
    }
  }

  const pages = await prisma.page.findMany({ where: { projectId, removed }, select: { versionId: true } });
  for (const { versionId } of pages) {
    const [page] = await loadVersions(prisma, [versionId]);
    yield* follow(engine.run(renderViewTask, { projectId, page }));
  }
}

function noneIfUnreadable(error: unknown): string[] {
  if (error instanceof InputError) return [];
  throw error;
}
