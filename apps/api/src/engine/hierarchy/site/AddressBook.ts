import { partsOf } from '../../fragments.ts';
import type { SitePage } from '../summary/PageSummary.ts';
import { addressAbove, folderKeyOf, keyOf, parseAddress, type Address } from './address.ts';

/** Pages are known by their index in the input. This stands for none. */
export const NO_PAGE = -1;

/** No site nests its pages deeper. It bounds the work on an address made of thousands of slashes. */
const MAX_LEVELS = 32;

/** Finds the page that an address means, however it is spelt. */
export class AddressBook {
  private readonly addresses: Address[];
  private readonly byUrl = new Map<string, number>();
  private readonly byKey = new Map<string, number>();
  private readonly byFolder = new Map<string, number>();
  /** The documents that have pages at routes. On any other, what looks like a route is a place or an option. */
  private readonly routed = new Set<string>();

  constructor(pages: Pick<SitePage, 'url' | 'aliases'>[]) {
    this.addresses = pages.map(({ url }) => parseAddress(url));
    // Backwards, so that the first of several pages with one address is the one that is kept.
    for (let page = pages.length - 1; page >= 0; page--) {
      this.byUrl.set(pages[page].url, page);
      const { document, route } = partsOf(pages[page].url);
      if (route) this.routed.add(keyOf(parseAddress(document)));
      this.byKey.set(keyOf(this.addresses[page]), page);
      this.byFolder.set(folderKeyOf(this.addresses[page]), page);
    }
    for (const [page, { aliases = [] }] of pages.entries()) {
      for (const alias of aliases) if (!this.byUrl.has(alias)) this.byUrl.set(alias, page);
    }
  }

  find(url: string | null): number {
    if (url === null) return NO_PAGE;
    let page = this.byUrl.get(url);
    if (page === undefined) {
      const { document, route } = partsOf(url);
      const address = parseAddress(route && !this.routed.has(keyOf(parseAddress(document))) ? document : url);
      page = this.byKey.get(keyOf(address)) ?? this.byFolder.get(folderKeyOf(address)) ?? NO_PAGE;
      this.byUrl.set(url, page);
    }
    return page;
  }

  /** The first page whose address is a spelling of this page's. */
  firstSpelling(page: number): number {
    return this.byKey.get(keyOf(this.addresses[page])) ?? page;
  }

  /** How many segments and parameters the page's address has. */
  levelOf(page: number): number {
    const { segments, parameters } = this.addresses[page];
    return segments.length + parameters.length;
  }

  /** The nearest page whose address this page's continues. */
  pageAbove(page: number): number {
    const { host, segments, parameters } = this.addresses[page];
    let above = addressAbove({
      host,
      segments: segments.slice(0, MAX_LEVELS),
      parameters: parameters.slice(0, MAX_LEVELS),
    });
    for (; above; above = addressAbove(above)) {
      const found = this.byKey.get(keyOf(above)) ?? this.byFolder.get(folderKeyOf(above));
      if (found !== undefined) return found;
    }
    return NO_PAGE;
  }
}
