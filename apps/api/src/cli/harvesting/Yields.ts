import type { HarvestIndex } from './HarvestIndex.ts';

export type Sources = Pick<HarvestIndex, 'sources' | 'linkedSources'>;

/** Which pages gave a harvest values. A notice with status 200 shows as a page that has stopped giving any. */
export class Yields {
  readonly #own = new Set<string>();
  /** For each page that a record links to, whether it gave values. */
  readonly #linked = new Map<string, boolean>();

  note(url: string, { isLinked, hasValues }: { isLinked: boolean; hasValues: boolean }): void {
    if (isLinked) this.#linked.set(url, hasValues || (this.#linked.get(url) ?? false));
    else if (hasValues) this.#own.add(url);
  }

  get saved(): Sources {
    const linkedSources = [...this.#linked].flatMap(([url, hasValues]) => (hasValues ? url : []));
    return { sources: [...this.#own], linkedSources };
  }

  /**
   * The pages that gave values `earlier`, are `present`, and now give none. One that no record links to any more need not.
   * `leadsTo` gives the page at an address, after any redirects.
   */
  barrenSince(earlier: Sources, present: Set<string>, leadsTo: (url: string) => string): string[] {
    const isBarren = (url: string): boolean => !this.#own.has(url) && !this.#linked.get(leadsTo(url));
    return [
      ...earlier.sources.filter((url) => present.has(url)),
      ...earlier.linkedSources.filter((url) => this.#linked.has(leadsTo(url))),
    ].filter(isBarren);
  }
}
