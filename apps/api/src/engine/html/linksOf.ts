import type { Document } from './Document.ts';

export interface Link {
  /** Absolute, with no fragment. */
  url: string;
  /** The `a`, `area`, `frame` or `iframe` element. */
  node: number;
}

const LINK_ATTRIBUTES = new Map([
  ['a', 'href'],
  ['area', 'href'],
  ['frame', 'src'],
  ['iframe', 'src'],
]);
const PAGE_PROTOCOLS = new Set(['http:', 'https:', 'file:']);

/** The links to other pages, in document order, repeats included. */
export function linksOf(document: Document, pageUrl: string): Link[] {
  const base = baseUrlOf(document, pageUrl);
  const links: Link[] = [];
  for (let node = 0; node < document.size; node++) {
    const attribute = LINK_ATTRIBUTES.get(document.name(node));
    const target = attribute === undefined ? undefined : document.attribute(node, attribute);
    const url = target === undefined ? null : URL.parse(target, base);
    if (url && PAGE_PROTOCOLS.has(url.protocol)) links.push({ url: url.href.split('#', 1)[0], node });
  }
  return links;
}

/** What the page's relative addresses are resolved against: its `<base>`, or else its own address. */
export function baseUrlOf(document: Document, pageUrl: string): string {
  const declared = document
    .elements('base')
    .map((node) => document.attribute(node, 'href'))
    .find((href) => href !== undefined);
  return (declared && URL.parse(declared, pageUrl)?.href) || pageUrl;
}
