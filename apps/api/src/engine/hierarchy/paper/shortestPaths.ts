import { heapOf, merge, withoutLeast } from '../LeftistHeap.ts';
import { NO_PAGE } from '../site/AddressBook.ts';
import type { Site } from '../site/readSite.ts';
import { childrenOf } from './childrenOf.ts';
import type { Dissimilarity } from './dissimilarity.ts';

/**
 * Dijkstra's search from the root, which gives each page's parent. Ties follow document order, so with a
 * cost of 1 for every link it is the breadth-first search. A pinned page is reached from its pin alone.
 */
export function shortestPaths(site: Site, costOf: Dissimilarity, onPlaced: () => void): Int32Array {
  const { pages, root, graph, pins } = site;
  const parents = new Int32Array(pages.length).fill(NO_PAGE);
  for (const [page, parent] of pins) parents[page] = parent;
  const pinnedUnder = childrenOf(parents);
  const distances = new Float64Array(pages.length).fill(Infinity);
  const isPlaced = new Uint8Array(pages.length);
  distances[root] = 0;
  let order = 0;
  let queue = heapOf(root, 0, order++);

  function reach(page: number, from: number): void {
    if (isPlaced[page]) return;
    const distance = distances[from] + costOf(from, page);
    if (distance >= distances[page]) return;
    distances[page] = distance;
    parents[page] = from;
    queue = merge(queue, heapOf(page, distance, order++));
  }
  while (queue) {
    const page = queue.item;
    queue = withoutLeast(queue);
    if (isPlaced[page]) continue;
    isPlaced[page] = 1;
    onPlaced();
    for (const target of graph.targetsOf(page)) if (!pins.has(target)) reach(target, page);
    for (const child of pinnedUnder[page]) reach(child, page);
  }
  return parents;
}
