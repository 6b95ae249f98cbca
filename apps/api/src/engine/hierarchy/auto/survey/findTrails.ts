import { firstIndexWhere } from '../../../collections.ts';
import type { LinkGraph } from '../../site/LinkGraph.ts';
import type { Site } from '../../site/readSite.ts';
import { mix } from '../../summary/hash.ts';
import { PagePointers } from './PagePointers.ts';

/** No trail is longer, and most blocks that are not trails are. */
const MAX_STEPS = 10;

/** The pages that a block links to, in order. */
interface Row {
  page: number;
  place: number;
  steps: number[];
}

/**
 * Finds breadcrumbs that have neither markup nor separators, by how they grow: a row of links, each of whose
 * pages shows in the same place just the links before its own. Points each page to its last step.
 * Breadcrumbs are on nearly every page, which tells them from a chain of base classes.
 */
export function findTrails({ pages, graph }: Site): PagePointers {
  const hashOf = (place: number, steps: number[]): number => steps.reduce(mix, mix(place, steps.length));
  const shown = pages.map((_, page) => rowsOn(graph, page).map(({ place, steps }) => hashOf(place, steps)));
  for (const hashes of shown) hashes.sort((a, b) => a - b);
  function grows({ place, steps }: Row): boolean {
    // The last of a menu of two also shows only the link before its own. But there the first shows the last.
    if (holds(shown[steps[0]], hashOf(place, steps.slice(1)))) return false;
    return steps.every((step, i) => i === 0 || holds(shown[step], hashOf(place, steps.slice(0, i))));
  }

  // A row of one link cannot be seen to grow. It is a trail if most of the longer rows in its place are.
  const lead = new Int32Array(graph.placeCount);
  const rows: Row[] = [];
  for (const page of pages.keys()) {
    for (const row of rowsOn(graph, page)) {
      const isLong = row.steps.length > 1;
      const isKept = !isLong || grows(row);
      if (isLong) lead[row.place] += isKept ? 1 : -1;
      if (isKept) rows.push(row);
    }
  }
  const trails = rows.filter(({ place, steps }) => steps.length > 1 || lead[place] > 0);
  const counts = new Int32Array(graph.placeCount);
  for (const { place } of trails) counts[place]++;

  const ends = new PagePointers(pages.length);
  for (const { page, place, steps } of trails)
    ends.offer(page, steps[steps.length - 1], ends.reachOf(counts[place]));
  return ends;
}

function rowsOn(graph: LinkGraph, page: number): Row[] {
  const rows = new Map<number, Row>();
  for (let link = graph.firstLinkOf(page); link < graph.firstLinkOf(page + 1); link++) {
    if (graph.blockSize[graph.block[link]] > MAX_STEPS) continue;
    const row = rows.get(graph.block[link]);
    if (row) row.steps.push(graph.target[link]);
    else rows.set(graph.block[link], { page, place: graph.placeOf(link), steps: [graph.target[link]] });
  }
  return [...rows.values()];
}

function holds(sorted: number[], value: number): boolean {
  return sorted[firstIndexWhere(0, sorted.length, (index) => sorted[index] >= value)] === value;
}
