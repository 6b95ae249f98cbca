// Most selectors fail for want of an ancestor with some class or id. As in browsers, a Bloom filter tells that at once.

import { cached } from '../../collections.ts';
import { ROOT, type Document } from '../Document.ts';

const WORDS = 4;
/** Numbers of this size are held in an array as they are, with no object made. */
const WORD_BITS = 30;
const BITS = WORD_BITS * WORDS;

/** A filter with one bit set for each of some keys. */
export type Filter = number[];

export function filterOf(keys: readonly string[]): Filter {
  const filter = [0, 0, 0, 0];
  for (const key of keys) {
    let hash = 0;
    for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
    const bit = (hash >>> 8) % BITS;
    filter[Math.floor(bit / WORD_BITS)] |= 1 << (bit % WORD_BITS);
  }
  return filter;
}

const classFilters = new WeakMap<readonly string[], Filter>();

/** The classes and ids of each element and its ancestors. */
export class Ancestry {
  private readonly document: Document;
  private readonly classesOf: (node: number) => readonly string[];
  private readonly filters: (Filter | undefined)[];

  constructor(document: Document, classesOf: (node: number) => readonly string[]) {
    this.document = document;
    this.classesOf = classesOf;
    this.filters = new Array(document.size);
    this.filters[ROOT] = filterOf([]);
  }

  /** False only if the element and its ancestors surely lack some key of `wanted`. */
  mayHold(node: number, wanted: Filter): boolean {
    const held = this.heldBy(node);
    for (let word = 0; word < WORDS; word++) if (wanted[word] & ~held[word]) return false;
    return true;
  }

  private heldBy(node: number): Filter {
    const known = this.filters[node];
    if (known) return known;
    const classes = this.classesOf(node);
    const id = this.document.attribute(node, 'id');
    const own = cached(classFilters, classes, () => filterOf(classes));
    const above = joined(this.heldBy(this.document.parent(node)), own);
    return (this.filters[node] = id ? joined(above, filterOf([`#${id}`])) : above);
  }
}

function joined(one: Filter, other: Filter): Filter {
  return [one[0] | other[0], one[1] | other[1], one[2] | other[2], one[3] | other[3]];
}
