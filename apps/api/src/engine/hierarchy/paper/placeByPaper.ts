import type { OnProgress } from '../../Progress.ts';
import type { Placement } from '../Placement.ts';
import { progressCounter } from '../progressCounter.ts';
import { NO_PAGE } from '../site/AddressBook.ts';
import { DisjointSets } from '../site/DisjointSets.ts';
import { UNREACHED, type Site } from '../site/readSite.ts';
import { semanticDissimilarity } from './dissimilarity.ts';
import { refine } from './refine.ts';
import { shortestPaths } from './shortestPaths.ts';

const REASONS = {
  bfs: 'on the path with the fewest links from the home page',
  sps: 'on the path from the home page that changes subject least',
  'sps-ref': 'the best balance of a short path and similar siblings',
};

export interface PaperSettings {
  method: keyof typeof REASONS;
  lambda: number;
  gamma: number;
  onProgress?: OnProgress;
}

/** Liu and Yang's three methods, from "Extracting a Website's Content Structure From its Link Structure". */
export function placeByPaper(site: Site, { method, lambda, gamma, onProgress }: PaperSettings): Placement[] {
  const costOf = method === 'bfs' ? () => 1 : semanticDissimilarity(site.pages, lambda);
  const reachable = site.depth.filter((depth) => depth !== UNREACHED).length;
  const built = shortestPaths(site, costOf, progressCounter('Searching paths', reachable, onProgress));
  const found = method === 'sps-ref' ? refine(site, built, costOf, gamma, onProgress) : built;
  return Array.from(placeRestByAddress(site, found), (parent, page) => ({
    parent,
    confidence: null,
    reasons: [
      found[page] === NO_PAGE ? 'placed by its address, since no path of links was found' : REASONS[method],
    ],
    candidates: [],
  }));
}

/** The paper leaves out pages that the search does not reach. They go under the nearest address above theirs. */
function placeRestByAddress({ root, above }: Site, found: Int32Array): Int32Array {
  const trees = new DisjointSets(found.length);
  for (const [page, parent] of found.entries()) if (parent !== NO_PAGE) trees.join(parent, page);
  return found.map((known, page) => {
    if (known !== NO_PAGE || page === root) return known;
    const isFree = above[page] !== NO_PAGE && trees.find(above[page]) !== trees.find(page);
    const parent = isFree ? above[page] : root;
    trees.join(parent, page);
    return parent;
  });
}
