import { partsOf, withoutAnchor } from '../fragments.ts';
import type { Document } from './Document.ts';

export interface Link {
  /** Absolute, with no fragment but a route or a state. */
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
  let anchors: Set<string> | undefined;
  /** A link to another document is never taken for a route, since shops write a product's options in the same way. */
  const pageAt = (url: string): string => {
    const { document: address, route, state } = partsOf(url);
    const isRoute =
      route !== '' && fileOf(address) === fileOf(pageUrl) && !(anchors ??= anchorsOf(document)).has(route);
    return isRoute || state ? withoutAnchor(url) : address;
  };
  for (let node = 0; node < document.size; node++) {
    const attribute = LINK_ATTRIBUTES.get(document.name(node));
    const target = attribute === undefined ? undefined : document.attribute(node, attribute);
    const url = target === undefined ? null : URL.parse(target, base);
    if (url && PAGE_PROTOCOLS.has(url.protocol)) links.push({ url: pageAt(url.href), node });
  }
  return links;
}

function fileOf(url: string): string {
  return url.split(/[?#]/, 1)[0].replace(/\/index\.\w+$/, '/');
}

/** The names of the places within a page, as a fragment spells them. */
function anchorsOf(document: Document): Set<string> {
  const anchors = new Set<string>();
  document.eachAttribute(['id', 'name'], (_node, _name, value) =>
    anchors.add(value).add(encodeURI(value.toWellFormed())),
  );
  return anchors;
}

/** What the page's relative addresses are resolved against: its `<base>`, or else its own address. */
export function baseUrlOf(document: Document, pageUrl: string): string {
  const declared = document
    .elements('base')
    .map((node) => document.attribute(node, 'href'))
    .find((href) => href !== undefined);
  return (declared && URL.parse(declared, pageUrl)?.href) || pageUrl;
}
