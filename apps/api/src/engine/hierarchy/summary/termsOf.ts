import { ROOT, type Document } from '../../html/index.ts';
import { eachWord } from './eachWord.ts';
import { EMPTY_HASH, mix } from './hash.ts';
import type { PageSummary } from './PageSummary.ts';

/** Overlap is exact for pages with up to this many distinct words, and within about 0.03 for longer ones. */
const MAX_TERMS = 256;

/** Hashes keep 24 bits: short in JSON, and still few collisions among one page's words. */
const DROPPED_BITS = 8;
/** 2³² over the golden ratio. Multiplying by it spreads similar words evenly over the kept bits. */
const SPREAD = 0x9e3779b1;

/** Hashes the words of the visible text. */
export function termsOf(document: Document): Pick<PageSummary, 'terms' | 'fingerprint'> {
  let distinct = new Set<number>();
  let limit = 2 ** (32 - DROPPED_BITS);
  let fingerprint = EMPTY_HASH;
  eachWord(document, ROOT, (word) => {
    fingerprint = mix(fingerprint, word);
    const term = Math.imul(word, SPREAD) >>> DROPPED_BITS;
    // On a long page, most words are soon too high to be kept, and never touch the set.
    if (term >= limit || distinct.add(term).size < 2 * MAX_TERMS) return;
    const kept = smallest(distinct);
    distinct = new Set(kept);
    limit = kept[MAX_TERMS - 1];
  });
  return { terms: smallest(distinct), fingerprint };
}

function smallest(terms: Set<number>): number[] {
  return Array.from(new Int32Array(terms).sort().subarray(0, MAX_TERMS));
}

/**
 * |A ∩ B| / |A ∪ B|. Where a page had more words than were kept, both sets are compared up to its last
 * kept hash, which is a fair sample of them.
 */
export function resemblance(a: ArrayLike<number>, b: ArrayLike<number>): number {
  const limit = Math.min(a[MAX_TERMS - 1] ?? Infinity, b[MAX_TERMS - 1] ?? Infinity);
  let i = 0;
  let j = 0;
  let shared = 0;
  while (i < a.length && j < b.length) {
    const difference = a[i] - b[j];
    // No branches: the processor could not foresee them.
    shared += Number(difference === 0);
    i += Number(difference <= 0);
    j += Number(difference >= 0);
  }
  while (i < a.length && a[i] <= limit) i++;
  while (j < b.length && b[j] <= limit) j++;
  return i + j === 0 ? 1 : shared / (i + j - shared);
}
