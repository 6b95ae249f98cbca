import { LRUCache } from 'lru-cache';

/** How many pages of each kind are rendered as a trial. Kinds that seem to need a browser get more. */
const SAMPLES = 2;
const SUSPECT_SAMPLES = 5;

/** A kind is rendered for as long as one in this many of its renderings brings something new. */
const RENDERINGS_PER_GAIN = 5;

/** Trials that add nothing stop after this many on a site, plus one for each hundred pages. */
const MAX_WASTED_SAMPLES = 12;
const PAGES_PER_WASTED_SAMPLE = 100;

/** How many kinds, and how many additions, are remembered. Forgetting one costs a few more trials. */
const MAX_REMEMBERED = 20_000;

interface Kind {
  pages: number;
  renderings: number;
  gains: number;
  underWay: Set<Promise<unknown>>;
}

/** Learns, for each kind of page, whether rendering adds anything to it. */
export class RenderSampler {
  readonly #kinds = new LRUCache<string, Kind>({ max: MAX_REMEMBERED });
  /** What scripts add to every page, such as a greeting, is new only once. */
  readonly #seenAdditions = new LRUCache<string, true>({ max: MAX_REMEMBERED });
  #pages = 0;
  #wastedSamples = 0;

  /** Calls `render` if it is worth it. While a kind is being sampled, its other pages wait for the verdict. */
  async ifWorthIt<T extends { additions: string[] }>(
    { key, isSuspect }: { key: string; isSuspect: boolean },
    render: () => Promise<T>,
  ): Promise<T | undefined> {
    const kind = this.#kindOf(key);
    const ordinal = ++kind.pages;
    const mayWaste = this.#wastedSamples < MAX_WASTED_SAMPLES + this.#pages++ / PAGES_PER_WASTED_SAMPLE;
    const samples = isSuspect ? SUSPECT_SAMPLES : mayWaste ? SAMPLES : 0;
    const pays = (): boolean => kind.gains * RENDERINGS_PER_GAIN > kind.renderings;
    const isSample = (): boolean => kind.renderings + kind.underWay.size < samples;

    while (!pays() && !isSample() && kind.underWay.size > 0 && kind.renderings < samples) {
      await Promise.race(kind.underWay);
    }
    // The first pages of a kind need not be like the rest, so its 10th, 100th and 1,000th are tried too.
    const isSpotCheck = mayWaste && /^10+$/.test(String(ordinal));
    if (!pays() && !isSample() && !isSpotCheck) return undefined;

    const rendering = render();
    const judged: Promise<unknown> = rendering
      .then(
        ({ additions }) => additions,
        () => [],
      )
      .then((additions) => {
        kind.underWay.delete(judged);
        this.#judge(kind, additions);
      });
    kind.underWay.add(judged);
    await judged;
    return rendering;
  }

  #kindOf(key: string): Kind {
    const kind = this.#kinds.get(key) ?? { pages: 0, renderings: 0, gains: 0, underWay: new Set() };
    this.#kinds.set(key, kind);
    return kind;
  }

  #judge(kind: Kind, additions: string[]): void {
    kind.renderings++;
    if (additions.some((addition) => !this.#seenAdditions.has(addition))) kind.gains++;
    else if (kind.gains === 0) this.#wastedSamples++;
    for (const addition of additions) this.#seenAdditions.set(addition, true);
  }
}
