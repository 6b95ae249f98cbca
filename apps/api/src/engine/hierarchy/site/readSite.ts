import { InputError } from '../../InputError.ts';
import type { SitePage } from '../summary/PageSummary.ts';
import type { Correction } from '../Topic.ts';
import { AddressBook, NO_PAGE } from './AddressBook.ts';
import { findFirstPages } from './findFirstPages.ts';
import { findOriginals } from './findOriginals.ts';
import { LinkGraph } from './LinkGraph.ts';

export const UNREACHED = -1;

/** What every method starts from. Pages are known by their index, and arrays are indexed by page. */
export interface Site {
  pages: SitePage[];
  root: number;
  /** The page that each is a copy of, or itself. Copies have no links, to or from them. */
  original: Int32Array;
  graph: LinkGraph;
  /** The fewest links that lead to each from the root, or `UNREACHED`. */
  depth: Int32Array;
  /** The nearest page whose address each one's continues, or `NO_PAGE`. */
  above: Int32Array;
  /** The first page of the paginated list that each belongs to, or itself. */
  firstPage: Int32Array;
  /** The parents that people chose. */
  pins: Map<number, number>;
  /** The original page at an address, or `NO_PAGE`. */
  find: (url: string | null) => number;
}

export function readSite(pages: SitePage[], rootUrl: string | undefined, corrections: Correction[]): Site {
  const book = new AddressBook(pages);
  const root = rootUrl === undefined ? 0 : findNamed(book, rootUrl, 'The root');
  const pins = new Map(
    corrections.map(({ url, parent }) => [
      findNamed(book, url, 'The corrected page'),
      findNamed(book, parent, `In the correction of ${url}, the parent`),
    ]),
  );
  checkPins(pins, root, pages);

  const original = findOriginals(pages, book, new Set([root, ...pins.keys(), ...pins.values()]));
  const originalOf = (page: number): number => (page === NO_PAGE ? NO_PAGE : original[page]);
  const find = (url: string | null): number => originalOf(book.find(url));
  const linking = pages.map((summary, page) =>
    original[page] === page ? summary : { links: [], blocks: [] },
  );
  const graph = new LinkGraph(linking, find);
  const above = original.map((_, page) => {
    const found = book.pageAbove(page);
    // The original of a copy may lie anywhere. Only shorter addresses count, so that `above` has no cycle.
    return found !== NO_PAGE && book.levelOf(original[found]) < book.levelOf(page)
      ? original[found]
      : NO_PAGE;
  });
  const depth = depthsFrom(root, graph, pages.length);
  return {
    pages,
    root,
    original,
    graph,
    depth,
    above,
    firstPage: findFirstPages(pages, graph, depth),
    pins,
    find,
  };
}

function findNamed(book: AddressBook, url: string, role: string): number {
  const page = book.find(url);
  if (page !== NO_PAGE) return page;
  throw new InputError(`${role} ${url} is not among the pages. Check the address, or add that page.`);
}

function checkPins(pins: Map<number, number>, root: number, pages: SitePage[]): void {
  if (pins.has(root)) {
    throw new InputError(
      `${pages[root].url} is the root, so it cannot have a parent. Remove its correction, or choose another root.`,
    );
  }
  const checked = new Set<number>();
  for (const start of pins.keys()) {
    const path = new Set<number>();
    for (
      let page: number | undefined = start;
      page !== undefined && !checked.has(page);
      page = pins.get(page)
    ) {
      if (path.has(page)) {
        const circle = [...path, page].slice([...path].indexOf(page)).map((step) => pages[step].url);
        throw new InputError(
          `The corrections go in a circle: ${circle.join(' under ')}. Remove one of them.`,
        );
      }
      path.add(page);
    }
    for (const page of path) checked.add(page);
  }
}

function depthsFrom(root: number, graph: LinkGraph, pageCount: number): Int32Array {
  const depth = new Int32Array(pageCount).fill(UNREACHED);
  depth[root] = 0;
  const queue = [root];
  for (const page of queue) {
    for (const target of graph.targetsOf(page)) {
      if (depth[target] !== UNREACHED) continue;
      depth[target] = depth[page] + 1;
      queue.push(target);
    }
  }
  return depth;
}
