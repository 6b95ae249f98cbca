import type { Placement } from '../Placement.ts';
import { NO_PAGE } from '../site/AddressBook.ts';
import type { Site } from '../site/readSite.ts';
import { nameOf } from './reasonsFor.ts';

/** "Previous", "Up" and "Next" stand together. */
const MAX_BLOCK = 3;
const NO_PLACE = -1;

/**
 * Pages that only "previous" and "next" lead to hang from each other in a chain, and are siblings. They are put beside
 * the page that the chain starts at. `isSettled` tells which pages have a declared or a corrected parent.
 */
export function flattenSeries(
  site: Site,
  placements: Placement[],
  isSettled: (page: number) => boolean,
): Placement[] {
  const places = placements.map(({ parent }, page) =>
    isSettled(page) ? NO_PLACE : placeOfStep(site, parent, page),
  );
  const isChained = new Uint8Array(placements.length);
  for (const [page, { parent }] of placements.entries())
    if (places[page] !== NO_PLACE && places[page] === places[parent]) isChained[page] = isChained[parent] = 1;

  const starts = new Map<number, number>();
  function startOf(page: number): number {
    const chain: number[] = [];
    for (; isChained[page] && !starts.has(page); page = placements[page].parent) chain.push(page);
    const start = starts.get(page) ?? page;
    for (const own of chain) starts.set(own, start);
    return start;
  }
  return placements.map((placement, page) => {
    if (!isChained[page]) return placement;
    const start = startOf(page);
    const { parent, confidence } = placements[start];
    return {
      ...placement,
      parent,
      confidence: Math.min(confidence ?? 1, placement.confidence ?? 1),
      reasons: [`“previous” and “next” links lead to it from ${nameOf(site, start)}, which is there too`],
      candidates: placement.candidates.filter((candidate) => candidate.parent !== parent),
    };
  });
}

/** The place in the template of the one link from a parent, if two pages link to each other as neighbours do. */
function placeOfStep({ graph, root, above }: Site, parent: number, page: number): number {
  if (parent === NO_PAGE || parent === root || parent === above[page]) return NO_PLACE;
  const isStep = (link: number): boolean => graph.blockSize[graph.block[link]] <= MAX_BLOCK;
  const forth = graph.linkBetween(parent, page);
  const isListed = graph.linkBetween(parent, page, (link) => !isStep(link)) !== undefined;
  const leadsBack = graph.linkBetween(page, parent, isStep) !== undefined;
  return forth !== undefined && !isListed && leadsBack ? graph.placeOf(forth) : NO_PLACE;
}
