import { firstIndexWhere } from '../../collections.ts';
import { NO_HEAD, type SitePage } from '../summary/PageSummary.ts';
import { NO_PAGE } from './AddressBook.ts';

export const NO_LINK = -1;

/** The links among a site's pages. Links, blocks and places are numbered across the site, in document order. */
export class LinkGraph {
  /** By link. */
  readonly source: Int32Array;
  readonly target: Int32Array;
  readonly block: Int32Array;
  private readonly marks: Uint8Array;
  /** By block: its links, its place in the template, and the page that it is nested under, or `NO_PAGE`. */
  readonly blockSize: Int32Array;
  readonly place: Int32Array;
  private readonly head: Int32Array;
  /** By place: the blocks there that hold a link. */
  readonly placeSize: Int32Array;
  private readonly outgoingStart: Int32Array;
  private readonly incomingStart: Int32Array;
  private readonly incoming: Int32Array;

  /** Links that `find` knows no page for are left out. */
  constructor(pages: Pick<SitePage, 'links' | 'blocks'>[], find: (url: string) => number) {
    const capacity = pages.reduce((sum, { links }) => sum + links.length, 0);
    const blockCount = pages.reduce((sum, { blocks }) => sum + blocks.length, 0);
    this.source = new Int32Array(capacity);
    this.block = new Int32Array(capacity);
    this.marks = new Uint8Array(capacity);
    this.blockSize = new Int32Array(blockCount);
    this.place = new Int32Array(blockCount);
    this.head = new Int32Array(blockCount);
    this.outgoingStart = new Int32Array(pages.length + 1);
    const target = new Int32Array(capacity);
    const places = new Map<number, number>();
    let [count, firstBlock] = [0, 0];
    for (const [page, { links, blocks }] of pages.entries()) {
      for (const link of links) {
        target[count] = find(link.url);
        if (target[count] === NO_PAGE || target[count] === page) continue;
        this.source[count] = page;
        this.block[count] = firstBlock + link.block;
        this.blockSize[this.block[count]]++;
        this.marks[count++] = link.marks;
      }
      for (const { place, head } of blocks) {
        if (!places.has(place)) places.set(place, places.size);
        this.place[firstBlock] = places.get(place) ?? 0;
        this.head[firstBlock++] = head === NO_HEAD ? NO_PAGE : find(links[head].url);
      }
      this.outgoingStart[page + 1] = count;
    }
    this.target = target.subarray(0, count);
    this.placeSize = new Int32Array(places.size);
    for (let block = 0; block < blockCount; block++) {
      if (this.blockSize[block] > 0) this.placeSize[this.place[block]]++;
    }

    this.incomingStart = new Int32Array(pages.length + 1);
    for (const page of this.target) this.incomingStart[page + 1]++;
    for (const page of pages.keys()) this.incomingStart[page + 1] += this.incomingStart[page];
    this.incoming = new Int32Array(count);
    const filled = this.incomingStart.slice();
    for (let link = 0; link < count; link++) this.incoming[filled[target[link]]++] = link;
  }

  get linkCount(): number {
    return this.target.length;
  }

  get blockCount(): number {
    return this.place.length;
  }

  get placeCount(): number {
    return this.placeSize.length;
  }

  has(link: number, mark: number): boolean {
    return (this.marks[link] & mark) !== 0;
  }

  placeOf(link: number): number {
    return this.place[this.block[link]];
  }

  headOf(link: number): number {
    return this.head[this.block[link]];
  }

  /** A page's links are numbered from this up to the next page's first. */
  firstLinkOf(page: number): number {
    return this.outgoingStart[page];
  }

  /** The pages that this one links to, in document order, with repeats. */
  targetsOf(page: number): Int32Array {
    return this.target.subarray(this.outgoingStart[page], this.outgoingStart[page + 1]);
  }

  /** The links to a page. Those from one page are next to each other. */
  linksTo(page: number): Int32Array {
    return this.incoming.subarray(this.incomingStart[page], this.incomingStart[page + 1]);
  }

  /** How many pages link to a page. */
  countSources(page: number): number {
    let [count, last] = [0, NO_PAGE];
    for (const link of this.linksTo(page)) {
      if (this.source[link] !== last) count++;
      last = this.source[link];
    }
    return count;
  }

  joins(source: number, target: number): boolean {
    return this.linkBetween(source, target) !== undefined;
  }

  /** The first link from one page to another, of those that count. */
  linkBetween(source: number, target: number, counts?: (link: number) => boolean): number | undefined {
    const [start, end] = [this.incomingStart[target], this.incomingStart[target + 1]];
    let at = firstIndexWhere(start, end, (index) => this.source[this.incoming[index]] >= source);
    for (; at < end && this.source[this.incoming[at]] === source; at++) {
      if (counts?.(this.incoming[at]) ?? true) return this.incoming[at];
    }
    return undefined;
  }

  /** By link: how many of the links that count lead to the same page from the same place. */
  countAlike(counts: (link: number) => boolean): Int32Array {
    const alike = new Int32Array(this.linkCount);
    const byPlace = new Int32Array(this.placeCount);
    for (let page = 0; page + 1 < this.incomingStart.length; page++) {
      const links = this.linksTo(page).filter(counts);
      for (const link of links) byPlace[this.placeOf(link)]++;
      for (const link of links) alike[link] = byPlace[this.placeOf(link)];
      for (const link of links) byPlace[this.placeOf(link)] = 0;
    }
    return alike;
  }
}
