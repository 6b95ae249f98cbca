import { baseUrlOf, readDocument } from '../html/index.ts';
import type { Page } from '../Page.ts';
import type { AssetUrl } from './assetAddress.ts';
import { HtmlView } from './HtmlView.ts';
import { renderXml } from './renderXml.ts';

/**
 * A page as a document that looks like it, but runs nothing, leads nowhere and loads only through `assetUrl`.
 * Each of the page's elements has `data-source="start-end"`, its range in `page.html`.
 */
export function renderView(page: Page, assetUrl: AssetUrl): string {
  const document = readDocument(page);
  if (document.isXml) return renderXml(document);
  const declared = baseUrlOf(document, page.url);
  // A page from the web cannot claim to be a saved file.
  const baseUrl = declared.startsWith('file:') && !page.url.startsWith('file:') ? page.url : declared;
  return new HtmlView(document, { baseUrl, assetUrl }).render();
}
