import { readDocument } from '../../apps/api/dist/engine/html/index.js';
import { metaThing } from '../../apps/api/dist/engine/declared/metaThing.js';
import { KINDS, PageView } from '../../apps/api/dist/engine/reading/index.js';
import { labelledSites } from '../support/labelledSites.mjs';

/**
 * The pages of a folder that has a file for each kind, such as `product.jsonl`. Each page comes twice: as it is, and
 * `bare`, with its declared data and scripts taken away, which teaches and tests reading from what is seen alone.
 */
export function labelledPages(folder) {
  return [...labelledSites(folder)].flatMap(({ site: kind, pages }) => {
    if (!KINDS.includes(kind)) throw new Error(`${folder}: "${kind}" is not one of ${KINDS.join(', ')}.`);
    return pages.flatMap(({ truth = {}, ...page }) => {
      const labels = { folder, kind, truth, site: new URL(page.url).host.replace(/^www\./, '') };
      return [
        { ...labels, isBare: false, view: new PageView(page, readDocument(page)) },
        { ...labels, isBare: true, view: bareViewOf(page) },
      ];
    });
  });
}

function bareViewOf(page) {
  const html = page.html.replace(/<script\b[^]*?<\/script>/gi, '').replace(/\sitemprop=/gi, ' data-was=');
  return new PageView({ ...page, html }, readDocument({ ...page, html }), {
    declared: { things: [], meta: metaThing(readDocument('')) },
  });
}
