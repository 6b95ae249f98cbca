import { baseUrlOf, isStylesheet, type Document } from '../html/index.ts';
import { rewriteStyles } from './rewriteStyles.ts';
import { shownAttributes } from './shownAttributes.ts';

const LOADING_ELEMENTS = new Set(['img', 'source', 'video', 'image', 'use', 'input', 'body', 'table']);
const NAMES_ADDRESS = /url\(|@import|image-set\(/i;

/** The addresses of the style sheets, fonts and images that a page's view loads. Far cheaper than the view. */
export function assetsOf(document: Document, pageUrl: string): string[] {
  if (document.isXml) return [];
  const baseUrl = baseUrlOf(document, pageUrl);
  const urls = new Set<string>();
  const assetUrl = (url: string): string => {
    if (url.startsWith('http')) urls.add(url);
    return url;
  };
  for (let node = 0; node < document.size; node++) {
    if (document.isText(node)) continue;
    if (document.name(node) === 'style') {
      const css = document.rawContent(node);
      if (NAMES_ADDRESS.test(css)) rewriteStyles(css, baseUrl, assetUrl);
    } else if (mayLoad(document, node)) {
      shownAttributes(document, node, { baseUrl, assetUrl });
    }
  }
  return [...urls];
}

function mayLoad(document: Document, node: number): boolean {
  const name = document.name(node);
  if (name === 'link') return isStylesheet(document, node);
  if (name === 'td' && document.attribute(node, 'background') !== undefined) return true;
  return LOADING_ELEMENTS.has(name) || NAMES_ADDRESS.test(document.attribute(node, 'style') ?? '');
}
