import type { Site } from '../../site/readSite.ts';

/**
 * By block: the share of the site's pages that are linked from its place in the template. Its own page is left out,
 * since one page that lists them all is an index.
 */
export function findPlaceCoverage({ pages, graph }: Site, repeats: Int32Array): Float32Array {
  const byPlace = new Float64Array(graph.placeCount);
  function count(from: number, to: number, sign: number): void {
    for (let link = from; link < to; link++) byPlace[graph.placeOf(link)] += sign / repeats[link];
  }
  count(0, graph.linkCount, 1);

  const coverage = new Float32Array(graph.blockCount);
  for (const page of pages.keys()) {
    const [from, to] = [graph.firstLinkOf(page), graph.firstLinkOf(page + 1)];
    count(from, to, -1);
    for (let link = from; link < to; link++)
      coverage[graph.block[link]] = byPlace[graph.placeOf(link)] / pages.length;
    count(from, to, 1);
  }
  return coverage;
}
