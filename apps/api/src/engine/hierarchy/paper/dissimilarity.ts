import type { PageSummary } from '../summary/PageSummary.ts';
import { resemblance } from '../summary/termsOf.ts';

/** Between two pages, given by their indexes. From 0 (alike) to 1. */
export type Dissimilarity = (u: number, v: number) => number;

/** Liu and Yang's equation 1: the share of their vocabulary that two pages do not have in common. */
export function contentDissimilarity(u: ArrayLike<number>, v: ArrayLike<number>): number {
  return 1 - resemblance(u, v);
}

/** Equation 2: the share of two paths' segments that follow those that they start with in common. */
export function directoryDissimilarity(u: string[], v: string[]): number {
  let shared = 0;
  while (shared < u.length && u[shared] === v[shared]) shared++;
  return u.length + v.length === 0 ? 0 : 1 - (2 * shared) / (u.length + v.length);
}

/** The folders of an address and its file name, which is `index.html` for a folder. */
export function pathOf(url: string): string[] {
  const segments = (URL.parse(url)?.pathname ?? url).replace(/^\//, '').split('/');
  return segments.with(-1, segments.at(-1) || 'index.html');
}

/** d(u, v) = λ d_cont(u, v) + (1 − λ) d_dir(u, v). */
export function semanticDissimilarity(pages: PageSummary[], lambda: number): Dissimilarity {
  const paths = pages.map(({ url }) => pathOf(url));
  return (u, v) =>
    lambda * contentDissimilarity(pages[u].terms, pages[v].terms) +
    (1 - lambda) * directoryDissimilarity(paths[u], paths[v]);
}
