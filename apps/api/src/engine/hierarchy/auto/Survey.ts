import { pathOf } from '../paper/dissimilarity.ts';
import { NO_PAGE } from '../site/AddressBook.ts';
import type { Site } from '../site/readSite.ts';
import { MARK } from '../summary/PageSummary.ts';
import { findTrailEnds } from './findTrailEnds.ts';
import { Tally } from './Tally.ts';

/** Counts over the whole site, from which the clues are read. Each takes one sweep of the links. */
export class Survey {
  readonly site: Site;
  /** By link: how many links lead to the same page from the same place in the template. */
  readonly repeats: Int32Array;
  /** By block: how many links it has, and the page that the first leads to. */
  readonly blockSize: Int32Array;
  readonly blockOpener: Int32Array;
  /** By block: the shares of its links that are fragments and mentions, and the mean of 1 / repeats. */
  readonly blockFragments: Float32Array;
  readonly blockMentions: Float32Array;
  readonly blockRarity: Float32Array;
  /** By page: where a row of links that grows as breadcrumbs do ends on it. */
  readonly trailEnds: Int32Array;
  /** By page: the folders in its address. */
  readonly folders: string[][];
  /** The share of pages whose addresses lie under that of a page other than the root. */
  readonly nestedShare: number;

  constructor(site: Site) {
    const { pages, graph, above, root } = site;
    this.site = site;
    this.repeats = countRepeats(site);
    this.blockSize = new Int32Array(graph.blockCount);
    this.blockOpener = new Int32Array(graph.blockCount);
    for (let link = 0; link < graph.linkCount; link++) {
      if (this.blockSize[graph.block[link]]++ === 0) this.blockOpener[graph.block[link]] = graph.target[link];
    }
    this.blockFragments = this.meanByBlock((link) => Number(graph.has(link, MARK.fragment)));
    this.blockMentions = this.meanByBlock((link) => Number(graph.has(link, MARK.mention)));
    this.blockRarity = this.meanByBlock((link) => 1 / this.repeats[link]);
    this.trailEnds = findTrailEnds(site);
    this.folders = pages.map(({ url }) => pathOf(url).slice(0, -1));
    this.nestedShare = above.filter((page) => page !== NO_PAGE && page !== root).length / pages.length;
  }

  meanByBlock(valueOf: (link: number) => number): Float32Array {
    const { graph } = this.site;
    const means = new Float32Array(graph.blockCount);
    for (let link = 0; link < graph.linkCount; link++) {
      means[graph.block[link]] += valueOf(link) / this.blockSize[graph.block[link]];
    }
    return means;
  }
}

function countRepeats({ pages, graph }: Site): Int32Array {
  const repeats = new Int32Array(graph.linkCount);
  for (const page of pages.keys()) {
    const places = new Tally();
    const links = graph.linksTo(page);
    for (const link of links) places.add(graph.placeOf(link));
    for (const link of links) repeats[link] = places.of(graph.placeOf(link));
  }
  return repeats;
}
