import type { Page } from '../../engine/Page.ts';
import { renderView, rewriteStyles } from '../../engine/view/index.ts';
import { filePath } from '../filePath.ts';
import { idOf } from '../pages/idOf.ts';

/** Text in which every address is one of our assets, and the addresses that those stand for. */
export interface Rewritten {
  text: string;
  assets: { id: string; url: string }[];
}

export function renderViewTask({ projectId, page }: { projectId: string; page: Page }): Rewritten {
  return withAssets(projectId, (assetUrl) => renderView(page, assetUrl));
}

export function rewriteStylesTask({
  projectId,
  css,
  url,
}: {
  projectId: string;
  css: string;
  url: string;
}): Rewritten {
  return withAssets(projectId, (assetUrl) => rewriteStyles(css, url, assetUrl));
}

function withAssets(projectId: string, rewrite: (assetUrl: (url: string) => string) => string): Rewritten {
  const urls = new Map<string, string>();
  const text = rewrite((address) => {
    const url = new URL(address);
    // A saved file is the same whatever query its page adds to defeat caches.
    if (url.protocol === 'file:') url.search = '';
    const id = idOf(projectId, url.href);
    urls.set(id, url.href);
    return filePath('asset', id);
  });
  return { text, assets: [...urls].map(([id, url]) => ({ id, url })) };
}
