import { NO_PAGE } from '../../site/AddressBook.ts';
import type { LinkGraph } from '../../site/LinkGraph.ts';

/** One page that follows another which links to it may do so by chance. */
const MIN_RUN = 2;

/** An entry of a list, and the entries after it that its own page lists. */
interface Run {
  head: number;
  links: number[];
  /** The size of the longest list on the head's page that any of them is in. */
  listSize: number;
}

/**
 * Finds the nesting in flat lists, which show it only by indentation: an entry is followed by most of what its own
 * page lists. By link, the page that it is nested under in this way, or `NO_PAGE`.
 */
export function findOutlines(graph: LinkGraph, isEntry: (link: number) => boolean): Int32Array {
  const heads = new Int32Array(graph.linkCount).fill(NO_PAGE);
  const open: Run[] = [];
  function close(): void {
    const run = open.pop();
    if (!run || run.links.length < MIN_RUN || run.links.length <= run.listSize / 2) return;
    for (const link of run.links) heads[link] = run.head;
  }
  function joinsRun(link: number): boolean {
    const run = open[open.length - 1];
    const entry = graph.linkBetween(run.head, graph.target[link], isEntry);
    if (entry === undefined) return false;
    run.links.push(link);
    run.listSize = Math.max(run.listSize, graph.blockSize[graph.block[entry]]);
    return true;
  }

  let block = -1;
  for (let link = 0; link < graph.linkCount; link++) {
    if (!isEntry(link)) continue;
    while (open.length > 0 && !(graph.block[link] === block && joinsRun(link))) close();
    block = graph.block[link];
    open.push({ head: graph.target[link], links: [], listSize: 0 });
  }
  while (open.length > 0) close();
  return heads;
}
