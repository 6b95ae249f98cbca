import { LRUCache } from 'lru-cache';
import { cached } from '../engine/collections.ts';
import { sheetsImportedBy, sheetsNamedBy } from '../engine/html/index.ts';
import type { Page, Sheets } from '../engine/Page.ts';

/** Gives the CSS at an address, or nothing if it cannot be had. */
export type LoadSheet = (address: string) => Promise<string | undefined>;

/** More than a site's templates have together. Some sites add a sheet for each page. */
const MAX_KEPT = 500;
/** A page with more has the rest treated as missing. A sheet can import others without end. */
const MAX_SHEETS_A_PAGE = 200;

/** The style sheets of a site's pages, each loaded once. */
export class SiteSheets {
  readonly #load: LoadSheet;
  readonly #sheets = new LRUCache<string, Promise<string | undefined>>({ max: MAX_KEPT });
  /** Pages that name the same sheets share one set. */
  readonly #sets = new LRUCache<string, Promise<Sheets>>({ max: MAX_KEPT });

  constructor(load: LoadSheet) {
    this.#load = load;
  }

  async of({ url, html }: Page): Promise<Sheets | undefined> {
    const addresses = sheetsNamedBy(html, url);
    if (addresses.length === 0) return undefined;
    return cached(this.#sets, addresses.join('\n'), () => this.#withImports(addresses));
  }

  async #withImports(addresses: string[]): Promise<Sheets> {
    const asked = new Set<string>();
    const found = new Map<string, string>();
    const add = async (address: string): Promise<void> => {
      if (asked.has(address) || asked.size === MAX_SHEETS_A_PAGE) return;
      asked.add(address);
      const css = await cached(this.#sheets, address, () => this.#load(address));
      if (css === undefined) return;
      found.set(address, css);
      await Promise.all(sheetsImportedBy(css, address).map(add));
    };
    await Promise.all(addresses.map(add));
    return Object.fromEntries(found);
  }
}
