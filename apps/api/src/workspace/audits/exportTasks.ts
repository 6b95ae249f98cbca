import type { Frame } from '../../engine/content/index.ts';
import { draftPage } from '../../engine/exporting/draftPage.ts';
import { readDocument } from '../../engine/html/index.ts';
import type { Page } from '../../engine/Page.ts';
import { siteOf } from '../../engine/reading/framesOf.ts';

/** Each page's draft as JSON. A feed or a sitemap has none. */
export function draftTask({
  pages,
  frames,
}: {
  pages: Page[];
  frames: Map<string, Frame>;
}): (string | undefined)[] {
  return pages.map((page) => {
    const document = readDocument(page);
    return document.isXml ? undefined : JSON.stringify(draftPage(page, document, frames.get(siteOf(page))));
  });
}
