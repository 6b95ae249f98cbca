import { readMarkup } from '../readMarkup.ts';
import { readSheet } from './readSheet.ts';
import { addressOfSheet, sheetsOf } from './sheetsOf.ts';

const NAMING_TAGS = /<(?:link|base)\b[^>]{0,3000}>|(<style\b[^>]{0,500}>)[^{<]{0,3000}/gi;

/** The addresses of the sheets that a page links to or imports. Only the tags that can name one are read. */
export function sheetsNamedBy(html: string, url: string): string[] {
  const tags = Array.from(html.matchAll(NAMING_TAGS), ([tag, style]) =>
    style ? `${tag}</style>` : tag,
  ).join('');
  return sheetsOf(readMarkup(`<head>${tags}`), { url, sheets: {} }).addresses;
}

export function sheetsImportedBy(css: string, url: string): string[] {
  return css.includes('@import') ? readSheet(css).imports.map((href) => addressOfSheet(href, url)) : [];
}
