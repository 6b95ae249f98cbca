import type { Document } from '../html/index.ts';
import { linesOf } from './linesOf.ts';

/** The lines that a site's template repeats. It is plain data, which can be stored or sent to a thread. */
export type Frame = readonly number[];

/** Learns from a few different pages of one site. One page alone gives an empty frame. */
export function learnFrame(documents: readonly Document[]): Frame {
  const counts = new Map<number, number>();
  for (const document of documents) {
    for (const key of new Set(linesOf(document).map((line) => line.key))) {
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  const least = Math.max(2, documents.length / 2);
  return [...counts].filter(([, count]) => count >= least).map(([key]) => key);
}
