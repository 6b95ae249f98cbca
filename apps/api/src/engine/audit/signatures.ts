import { addTo } from '../collections.ts';
import { eachWord } from '../hierarchy/summary/eachWord.ts';
import { EMPTY_HASH, mix } from '../hierarchy/summary/hash.ts';
import type { Document } from '../html/index.ts';
import type { Signature } from './PageFacts.ts';

/** With 128 bins, a likeness near the threshold is known to within about 0.03. */
const BIN_BITS = 7;
const BINS = 2 ** BIN_BITS;
/** What a bin holds until a run of words falls into it. Values stay below the surrogates, so a sketch is sound text. */
const EMPTY = 0x7fff;
/** The share of their runs of three words that near duplicates have in common. */
const NEARLY_SAME = 0.85;
/** Pages are compared only if all the bins of some band agree, as they do for 99 in 100 near duplicates. */
const BAND = 8;
/** Of the pages that agree in a band, each is compared with this many. It keeps the work linear. */
const MAX_RIVALS = 8;

/** A one-permutation MinHash of the runs of three words in some nodes. */
export function signatureOf(document: Document, nodes: number[]): Signature {
  const bins = new Array<number>(BINS).fill(EMPTY);
  let [words, hash, last, beforeLast] = [0, EMPTY_HASH, 0, 0];
  const add = (word: number): void => {
    const mixed = mix(mix(Math.imul(beforeLast, 31), last), word);
    const run = Math.imul(mixed ^ (mixed >>> 15), 0x9e3779b1);
    const bin = run >>> (32 - BIN_BITS);
    bins[bin] = Math.min(bins[bin], (run >>> 8) & EMPTY);
    hash = mix(hash, word);
    beforeLast = last;
    last = word;
    words++;
  };
  for (const node of nodes) eachWord(document, node, add);
  return { words, hash, sketch: String.fromCharCode(...bins) };
}

function likeness(a: string, b: string): number {
  let [shared, filled] = [0, 0];
  for (let bin = 0; bin < BINS; bin++) {
    const [own, other] = [a.charCodeAt(bin), b.charCodeAt(bin)];
    if (own === EMPTY && other === EMPTY) continue;
    filled++;
    if (own === other) shared++;
  }
  return shared / filled;
}

/** For each of the sketches that has a near duplicate, the index of the likest that was found. */
export function findNearDuplicates(sketches: string[]): Map<number, { other: number; share: number }> {
  const found = new Map<number, { other: number; share: number }>();
  const offer = (own: number, other: number, share: number): void => {
    if (share > (found.get(own)?.share ?? 0)) found.set(own, { other, share });
  };
  for (let start = 0; start < BINS; start += BAND) {
    const buckets = new Map<number, number[]>();
    for (const [own, sketch] of sketches.entries()) {
      let key = EMPTY_HASH;
      for (let bin = start; bin < start + BAND; bin++) key = mix(key, sketch.charCodeAt(bin));
      const rivals = buckets.get(key >> 2) ?? [];
      for (const other of found.has(own) ? [] : rivals) {
        const share = likeness(sketch, sketches[other]);
        if (share < NEARLY_SAME) continue;
        offer(own, other, share);
        offer(other, own, share);
      }
      // A shorter key is stored unboxed.
      if (rivals.length < MAX_RIVALS) addTo(buckets, key >> 2, own);
    }
  }
  return found;
}
