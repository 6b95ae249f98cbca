import type { OnProgress } from '../../Progress.ts';
import type { Placement } from '../Placement.ts';
import { progressCounter } from '../progressCounter.ts';
import { NO_PAGE } from '../site/AddressBook.ts';
import type { Site } from '../site/readSite.ts';
import { maximumArborescence } from './maximumArborescence.ts';

/** Prefers the parent that a page declares, then the page above its address, then the shallowest link. */
export function placeByEvidence(site: Site, onProgress?: OnProgress): Placement[] {
  const { pages, root, graph, depth, above, pins, find } = site;
  const count = progressCounter('Weighing links', pages.length, onProgress);
  const incoming = pages.map(({ up, trail }, page) => {
    count();
    const pin = pins.get(page);
    if (pin !== undefined) return [{ parent: pin, score: 0, reason: '' }];
    const declared = [...trail, up].map(find).findLast((step) => step !== NO_PAGE && step !== page);
    return [
      { parent: declared ?? NO_PAGE, score: 2, reason: 'the page names it as its parent' },
      {
        parent: above[page] === root ? NO_PAGE : above[page],
        score: 1,
        reason: 'its address lies under that page',
      },
      ...Array.from(graph.linksTo(page), (link) => graph.source[link]).map((parent) => ({
        parent,
        score: -Math.abs(depth[parent]),
        reason: 'linked from that page',
      })),
      { parent: root, score: -pages.length, reason: 'nothing points to another parent' },
    ].filter(({ parent }) => parent !== NO_PAGE);
  });
  return maximumArborescence(incoming, root).map((edge) => ({
    parent: edge?.parent ?? NO_PAGE,
    confidence: null,
    reasons: edge ? [edge.reason] : [],
    candidates: [],
  }));
}
