import type { Page, Sheets } from '../../Page.ts';
import { NO_NODE, type Document } from '../Document.ts';
import { baseUrlOf } from '../linksOf.ts';
import { fitsDesktop } from './fitsDesktop.ts';
import { readSheet, type Sheet } from './readSheet.ts';

export interface PageSheets {
  /** In the order of the cascade. */
  sheets: Sheet[];
  /** The addresses of all that are linked or imported, whether or not they are at hand. With no `sheets`, as they are written. */
  addresses: string[];
}

/** Imports within imports are followed this deep. */
const MAX_IMPORT_DEPTH = 8;

/** The sheets that apply to a page on a desktop's screen. */
export function sheetsOf(document: Document, { url, sheets: given }: Omit<Page, 'html'>): PageSheets {
  const sheets: Sheet[] = [];
  const addresses = new Set<string>();
  const add = (css: string, base: string, depth: number): void => {
    const sheet = readSheet(css);
    if (depth < MAX_IMPORT_DEPTH) for (const href of sheet.imports) addLinked(href, base, depth + 1);
    sheets.push(sheet);
  };
  const addLinked = (href: string, base: string, depth: number): void => {
    const address = given ? addressOfSheet(href, base) : href;
    if (addresses.has(address)) return;
    addresses.add(address);
    if (given && hasSheet(given, address)) add(given[address], address, depth);
  };

  const base = given ? baseUrlOf(document, url) : url;
  const links = document.elements('link').filter((link) => isStylesheet(document, link));
  for (const node of [...document.elements('style'), ...links].sort((a, b) => a - b)) {
    if (!applies(document, node)) continue;
    const href = document.attribute(node, 'href');
    if (document.name(node) === 'style') add(document.rawContent(node), base, 0);
    else if (href) addLinked(href, base, 0);
  }
  return { sheets, addresses: [...addresses] };
}

export function addressOfSheet(href: string, base: string): string {
  return URL.parse(href, base)?.href.split('#', 1)[0] ?? href;
}

export function hasSheet(sheets: Sheets | undefined, address: string): boolean {
  return sheets !== undefined && Object.hasOwn(sheets, address);
}

export function isStylesheet(document: Document, link: number): boolean {
  const relations = (document.attribute(link, 'rel') ?? '').toLowerCase().split(/\s+/);
  // A script turns a preloaded stylesheet into a real one.
  const isPreloaded = relations.includes('preload') && document.attribute(link, 'as') === 'style';
  return isPreloaded || (relations.includes('stylesheet') && !relations.includes('alternate'));
}

function applies(document: Document, node: number): boolean {
  const parent = document.parent(node);
  if (parent !== NO_NODE && /^(noscript|template)$/.test(document.name(parent))) return false;
  if (document.attribute(node, 'disabled') !== undefined) return false;
  // A sheet that must not hold the page up is marked for print until it has loaded.
  const loadsLate = document.attribute(node, 'onload')?.includes('media');
  return loadsLate || fitsDesktop(document.attribute(node, 'media') ?? '');
}
