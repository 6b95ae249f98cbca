import { cached } from '../collections.ts';
import type { Document } from '../html/index.ts';
import { jsonLdThings } from './jsonLdThings.ts';
import { markupThings } from './markupThings.ts';
import { metaThing } from './metaThing.ts';
import type { Listed, Thing } from './Thing.ts';

export interface Declared {
  /** From JSON-LD, microdata and RDFa Lite, at any depth. */
  things: Listed[];
  /** Open Graph and the other meta tags. */
  meta: Thing;
}

const known = new WeakMap<Document, Declared>();

export function declaredBy(document: Document): Declared {
  return cached(known, document, () => ({
    things: [...jsonLdThings(document), ...markupThings(document)],
    meta: metaThing(document),
  }));
}
