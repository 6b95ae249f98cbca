import { NO_PAGE } from '../site/AddressBook.ts';
import type { Site } from '../site/readSite.ts';
import { MARK } from '../summary/PageSummary.ts';
import { pathOf } from '../paper/dissimilarity.ts';

const SECTION_NUMBER = /^(?:\p{L}+\s+)?((?:\d{1,3}|[A-Z](?=\.))(?:\.\d{1,3})*)\.?\s/u;

/** Counts over the whole site that the clues are read from, each made in one sweep of the links. */
export class Survey {
  readonly site: Site;
  /** By link: how many pages link to the same page from the same place. */
  readonly repeats: Int32Array;
  /** By block: its links, and those of them whose addresses lie just under the linking page's. */
  readonly blockSize: Int32Array;
  readonly blockUnder: Int32Array;
  readonly blockRarity: Float32Array;
  readonly blockFirst: Int32Array;
  readonly placeSize = new Map<number, number>();
  readonly placePages = new Map<number, number>();
  /** By page: its section number, such as `3.2`. */
  readonly sections: (string | undefined)[];
  readonly paths: string[][];
  /** The share of pages whose addresses lie under some page other than the root. */
  readonly nestedShare: number;

  constructor(site: Site) {
    const { pages, graph, above, root } = site;
    this.site = site;
    this.repeats = new Int32Array(graph.target.length);
    for (const page of pages.keys()) {
      const counts = new Map<number, number>();
      const links = graph.linksTo(page);
      for (const link of links) increment(counts, graph.place[graph.block[link]]);
      for (const link of links) this.repeats[link] = counts.get(graph.place[graph.block[link]]) ?? 1;
    }
    this.blockSize = new Int32Array(graph.place.length);
    this.blockUnder = new Int32Array(graph.place.length);
    this.blockRarity = new Float32Array(graph.place.length);
    this.blockFirst = new Int32Array(graph.place.length);
    for (let link = 0; link < graph.target.length; link++) {
      const block = graph.block[link];
      if (this.blockSize[block]++ === 0) this.blockFirst[block] = graph.target[link];
      this.blockRarity[block] += 1 / this.repeats[link];
      if (above[graph.target[link]] === graph.source[link]) this.blockUnder[block]++;
    }
    this.sections = pages.map(
      ({ title, heading }) => (SECTION_NUMBER.exec(title ?? '') ?? SECTION_NUMBER.exec(heading ?? ''))?.[1],
    );
    this.paths = pages.map(({ url }) => pathOf(url));
    this.nestedShare = above.filter((page) => page !== NO_PAGE && page !== root).length / pages.length;
  }

  /** What the site says of one page. */
  of(page: number): PageSurvey {
    const { graph, pages, find } = this.site;
    const heads = new Map<number, number>();
    const firsts = new Map<number, number>();
    let headed = 0;
    for (const link of graph.linksTo(page)) {
      const head = graph.head[graph.block[link]];
      if (this.blockFirst[graph.block[link]] !== page && this.repeats[link] > 1) increment(firsts, this.blockFirst[graph.block[link]]);
      if (head === NO_PAGE || head === page) continue;
      increment(heads, head);
      headed++;
    }
    const steps = pages[page].links.filter(({ marks }) => marks & MARK.step).map(({ url }) => find(url));
    const lastStep = steps.findLast((step) => step !== NO_PAGE && step !== page) ?? NO_PAGE;
    return { heads, firsts, headed, lastStep, targets: new Set(graph.targetsOf(page)), inDegree: graph.linksTo(page).length };
  }
}

export interface PageSurvey {
  /** How often it is nested under each other page, in lists anywhere on the site, and how often in all. */
  heads: Map<number, number>;
  firsts: Map<number, number>;
  headed: number;
  inDegree: number;
  /** Where a row of links shaped like breadcrumbs ends on it. */
  lastStep: number;
  /** The pages that it links to. */
  targets: Set<number>;
}

export function increment(counts: Map<number, number>, key: number, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}
