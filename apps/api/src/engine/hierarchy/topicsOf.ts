import type { Placement } from './Placement.ts';
import { NO_PAGE } from './site/AddressBook.ts';
import { UNREACHED, type Site } from './site/readSite.ts';
import { MARK } from './summary/PageSummary.ts';
import type { Topic } from './Topic.ts';

/** Spells out a method's placements, with what holds for every method: the root, pins, copies and marks. */
export function topicsOf(site: Site, placements: Placement[]): Topic[] {
  const { pages, root, original, graph, depth, pins } = site;

  function placementOf(page: number): Placement {
    const topic = original[page];
    const { parent, confidence, candidates } = placements[topic];
    if (pages[page].url === pages[root].url)
      return { parent: NO_PAGE, confidence: null, reasons: [], candidates: [] };
    if (pins.has(page)) return { parent, confidence: 1, reasons: ['pinned by a correction'], candidates };
    if (topic === page) return placements[page];
    const reasons = [`a copy of ${pages[topic].url}`];
    if (topic === root) return { parent: root, confidence: 1, reasons, candidates: [] };
    return { parent, confidence, reasons, candidates: [] };
  }

  return pages.map(({ url, title }, page) => {
    const topic = original[page];
    const { parent, confidence, reasons, candidates, follows } = placementOf(page);
    // The list that a page belongs to may link to it from one of its later pages.
    const isFromParent = (link: number): boolean =>
      site.firstPage[graph.source[link]] === site.firstPage[parent];
    return {
      url,
      parent: parent === NO_PAGE ? null : pages[parent].url,
      title,
      confidence: confidence === null ? null : rounded(confidence),
      reasons,
      candidates: candidates.map((next) => ({
        url: pages[next.parent].url,
        confidence: rounded(next.confidence),
      })),
      follows: follows === undefined ? null : pages[follows].url,
      unreached: depth[topic] === UNREACHED,
      unlinked: topic !== root && !graph.linksTo(topic).some(isFromParent),
      copyOf: topic === page ? null : pages[topic].url,
      laterPageOf: carriesListOn(site, page) ? pages[site.firstPage[page]].url : null,
    };
  });
}

/** Whether it is a later page that lists something which the first does not. */
function carriesListOn({ graph, firstPage }: Site, page: number): boolean {
  const first = firstPage[page];
  for (let link = graph.firstLinkOf(page); first !== page && link < graph.firstLinkOf(page + 1); link++) {
    const target = graph.target[link];
    if (!graph.has(link, MARK.mention) && firstPage[target] !== first && !graph.joins(first, target))
      return true;
  }
  return false;
}

function rounded(confidence: number): number {
  return Math.round(confidence * 1000) / 1000;
}
