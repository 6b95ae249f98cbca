import { NO_PAGE } from '../site/AddressBook.ts';
import type { Site } from '../site/readSite.ts';
import { mix } from '../summary/hash.ts';

/** No trail is longer, and most blocks that are not trails are. */
const MAX_STEPS = 10;

interface Row {
  place: number;
  steps: number[];
}

/**
 * Finds breadcrumbs that have neither markup nor separators, by how they grow: a row of links, each of whose
 * pages shows in the same place just the links before its own. Gives each page's last step, or `NO_PAGE`.
 */
export function findTrailEnds(site: Site): Int32Array {
  const hashOf = (place: number, steps: number[]): number => steps.reduce(mix, mix(place, steps.length));
  const shown = site.pages.map((_, page) =>
    Int32Array.from(rowsOn(site, page), (row) => hashOf(row.place, row.steps)).sort(),
  );
  function isTrail({ place, steps }: Row): boolean {
    // The last of a menu of two also shows only the link before its own. But there the first shows the last.
    if (steps.length < 2 || holds(shown[steps[0]], hashOf(place, steps.slice(1)))) return false;
    return steps.every((step, i) => i === 0 || holds(shown[step], hashOf(place, steps.slice(0, i))));
  }
  return Int32Array.from(site.pages, (_, page) => rowsOn(site, page).find(isTrail)?.steps.at(-1) ?? NO_PAGE);
}

function rowsOn({ graph }: Site, page: number): Row[] {
  const rows = new Map<number, Row>();
  for (let link = graph.firstLinkOf(page); link < graph.firstLinkOf(page + 1); link++) {
    const row = rows.get(graph.block[link]);
    if (row) row.steps.push(graph.target[link]);
    else rows.set(graph.block[link], { place: graph.placeOf(link), steps: [graph.target[link]] });
  }
  return [...rows.values()].filter(({ steps }) => steps.length <= MAX_STEPS);
}

function holds(sorted: Int32Array, value: number): boolean {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === value;
}
