// Most selectors fail for want of an ancestor with some class or id. As in browsers, a Bloom filter tells that at once.

import { remembering } from '../../remembering.ts';
import { ROOT, type Document } from '../Document.ts';

const WORDS = 4;
const BITS = 32 * WORDS;

/** A filter with one bit set for each of some keys. */
export type Filter = Int32Array;

const EMPTY: Filter = new Int32Array(WORDS);

const bitOf = remembering((key: string): number => {
  let hash = 0;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return (hash >>> 8) % BITS;
});

export function filterOf(keys: readonly string[], others: Filter = EMPTY): Filter {
  if (keys.length === 0) return others;
  const filter = others.slice();
  for (const key of keys) filter[bitOf(key) >> 5] |= 1 << (bitOf(key) & 31);
  return filter;
}

/** The classes and ids of each element and its ancestors. */
export class Ancestry {
  private readonly document: Document;
  private readonly keysOf: (node: number) => readonly string[];
  private readonly filters = new Map<number, Filter>([[ROOT, EMPTY]]);

  constructor(document: Document, keysOf: (node: number) => readonly string[]) {
    this.document = document;
    this.keysOf = keysOf;
  }

  of(node: number): Filter {
    let filter = this.filters.get(node);
    if (!filter)
      this.filters.set(node, (filter = filterOf(this.keysOf(node), this.of(this.document.parent(node)))));
    return filter;
  }
}

/** False only if some key of `wanted` is surely not in `held`. */
export function mayHold(held: Filter, wanted: Filter): boolean {
  for (let word = 0; word < WORDS; word++) if (wanted[word] & ~held[word]) return false;
  return true;
}
