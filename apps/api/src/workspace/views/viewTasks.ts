import type { Page } from '../../engine/Page.ts';
import { renderView, rewriteStyles } from '../../engine/view/index.ts';
import { filePath } from '../filePath.ts';
import { idOf } from '../pages/idOf.ts';

/** Text in which every address is one of our assets, and the addresses that those stand for. */
export interface Rewritten {
  text: string;
  assets: { id: string; url: string }[];
}

interface Origin {
  projectId: string;
  /** False for what was uploaded. */
  crawled: boolean;
}

export function renderViewTask({ page, ...origin }: Origin & { page: Page }): Rewritten {
  return withAssets(origin, (assetUrl) => renderView(page, assetUrl));
}

export function rewriteStylesTask({ css, url, ...origin }: Origin & { css: string; url: string }): Rewritten {
  return withAssets(origin, (assetUrl) => rewriteStyles(css, url, assetUrl));
}

function withAssets(
  { projectId, crawled }: Origin,
  rewrite: (assetUrl: (url: string) => string) => string,
): Rewritten {
  const urls = new Map<string, string>();
  const text = rewrite((address) => {
    const url = new URL(address);
    // A saved file is the same whatever query its page adds to defeat caches.
    if (!crawled) url.search = '';
    const id = idOf(projectId, url.href);
    urls.set(id, url.href);
    return filePath('asset', id);
  });
  return { text, assets: [...urls].map(([id, url]) => ({ id, url })) };
}
