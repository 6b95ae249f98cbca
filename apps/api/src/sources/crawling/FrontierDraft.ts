import {
  addTo,
  type Counts,
  type CrawledPage,
  type Entry,
  type FrontierSlice,
  type FrontierUpdate,
  type Tally,
} from './Frontier.ts';

/** An update that is being put together. Reads fall through to the frontier's slice, which is not changed. */
export class FrontierDraft<Read> implements FrontierUpdate<Read> {
  readonly entries = new Map<string, Entry>();
  readonly tallies = new Map<string, Tally>();
  readonly counts: Counts;
  pages: CrawledPage<Read>[] = [];
  readonly #known: FrontierSlice;

  constructor(known: FrontierSlice) {
    this.#known = known;
    this.counts = { ...known.counts };
  }

  entry(url: string): Entry | undefined {
    return this.entries.get(url) ?? this.#known.entries.get(url);
  }

  isBarred(url: string): boolean {
    return this.#known.barred?.has(url) ?? false;
  }

  put(entry: Entry): void {
    this.#replace(this.entry(entry.url), entry);
  }

  /** Makes an alias of an address that was taken for a page. It need not have been looked up. */
  demoteToAlias(page: Entry, alias: Entry): void {
    this.pages = this.pages.filter(({ url }) => url !== alias.url);
    this.#replace(page, alias);
  }

  tally(key: string): Tally {
    return this.tallies.get(key) ?? this.#known.tallies.get(key) ?? { count: 0, url: null };
  }

  /** Counts one more, and gives the new count. */
  count(key: string, url: string | null = null): number {
    const count = this.tally(key).count + 1;
    this.tallies.set(key, { count, url });
    return count;
  }

  #replace(old: Entry | undefined, entry: Entry): void {
    if (old) addTo(this.counts, old, -1);
    addTo(this.counts, entry, 1);
    this.entries.set(entry.url, entry);
  }
}
