import { MARK, type PageSummary } from '../summary/PageSummary.ts';
import type { LinkGraph } from './LinkGraph.ts';

const WORD = /[\p{L}\p{N}]+/gu;
const PAGE_NUMBER = /(?:\b|_)(?:page[ds]?|pagina|seite|offset)[/=_-]?\d+\b/i;
/** As in "Page 2 of 9". */
const MAX_ADDED_WORDS = 4;

/**
 * For each later page of a paginated list, its first page; for any other page, itself. A later page is
 * reached by page numbers or "next" links or has a page number in its address, lies further from the root than the first, and is named as the
 * first one is, but for a page number.
 */
export function findFirstPages(pages: PageSummary[], graph: LinkGraph, depth: Int32Array): Int32Array {
  const firstPages = Int32Array.from(pages.keys());
  const isNumbered = pages.map(({ url }) => PAGE_NUMBER.test(url));
  for (const first of firstPages.toSorted((a, b) => depth[a] - depth[b])) {
    if (firstPages[first] !== first) continue;
    const series = [first];
    for (const page of series) {
      for (let link = graph.firstLinkOf(page); link < graph.firstLinkOf(page + 1); link++) {
        const next = graph.target[link];
        if (firstPages[next] !== next || depth[next] <= depth[first]) continue;
        const isOnward =
          graph.has(link, MARK.onward) ||
          (isNumbered[next] && addsPageNumber(pages[first].url, pages[next].url));
        if (!isOnward || !continues(pages[first], pages[next])) continue;
        firstPages[next] = first;
        series.push(next);
      }
    }
  }
  return firstPages;
}

function continues(first: PageSummary, later: PageSummary): boolean {
  if (first.title === null) return false;
  // A blog may have a heading on its front page alone.
  const isNumbered = first.title !== later.title && PAGE_NUMBER.test(later.url);
  return (
    addsPageNumber(first.title, later.title) && (isNumbered || addsPageNumber(first.heading, later.heading))
  );
}

/** Whether the later name is the first one, or that with a page number put in or counted on from 1. */
function addsPageNumber(first: string | null, later: string | null): boolean {
  if (first === later) return true;
  const [before, after] = [first, later].map((name): string[] => name?.match(WORD) ?? []);
  const isKept = before.every((word) => word === '1' || after.includes(word));
  const numbersIn = (words: string[]): string => words.filter((word) => /^\d+$/.test(word)).join();
  return isKept && after.length - before.length <= MAX_ADDED_WORDS && numbersIn(before) !== numbersIn(after);
}
