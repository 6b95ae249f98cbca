import { MARK, type PageSummary } from '../summary/PageSummary.ts';
import type { LinkGraph } from './LinkGraph.ts';

const WORD = /[\p{L}\p{N}]+/gu;
/** As in "Page 2 of 9". */
const MAX_ADDED_WORDS = 4;

/**
 * For each later page of a paginated list, its first page; for any other page, itself. A later page is
 * reached by page numbers or "next" links, and is named as the first one is, but for a page number.
 */
export function findFirstPages(pages: PageSummary[], graph: LinkGraph): Int32Array {
  const onward = new Map<number, number[]>();
  const isLater = new Uint8Array(pages.length);
  for (let link = 0; link < graph.linkCount; link++) {
    if (!graph.has(link, MARK.onward)) continue;
    const [source, target] = [graph.source[link], graph.target[link]];
    if (!onward.has(source)) onward.set(source, []);
    onward.get(source)?.push(target);
    if (!isLater[target] && continues(pages[source], pages[target])) isLater[target] = 1;
  }

  const firstPages = new Int32Array(pages.length).map((_, page) => page);
  const isTaken = new Uint8Array(pages.length);
  for (const first of onward.keys()) {
    if (isLater[first] || isTaken[first]) continue;
    const series = [first];
    for (const page of series) {
      for (const next of onward.get(page) ?? []) {
        if (next === first || isTaken[next] || !continues(pages[first], pages[next])) continue;
        isTaken[first] = isTaken[next] = 1;
        firstPages[next] = first;
        series.push(next);
      }
    }
  }
  return firstPages;
}

function continues(first: PageSummary, later: PageSummary): boolean {
  if (first.title === null) return false;
  return addsPageNumber(first.title, later.title) && addsPageNumber(first.heading, later.heading);
}

/** Whether the later name is the first one, or that with a page number put in. */
function addsPageNumber(first: string | null, later: string | null): boolean {
  if (first === later) return true;
  const [before, after] = [first, later].map((name) => new Set(name?.match(WORD)));
  const added = [...after].filter((word) => !before.has(word));
  const dropped = [...before].filter((word) => !after.has(word));
  return dropped.length === 0 && added.length <= MAX_ADDED_WORDS && added.some((word) => /^\d+$/.test(word));
}
