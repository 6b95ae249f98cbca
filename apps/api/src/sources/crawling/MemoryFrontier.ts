import { siteOf } from '../addresses.ts';
import {
  NO_COUNTS,
  type Counts,
  type Entry,
  type Frontier,
  type Lane,
  type UpdateRequest,
  type FrontierUpdate,
  type State,
  type Tally,
} from './Frontier.ts';

/** The frontier of a crawl that ends with its process. It keeps no pages. */
export class MemoryFrontier<Read> implements Frontier<Read> {
  readonly batchSize = 16;
  readonly #entries = new Map<string, Entry>();
  readonly #tallies = new Map<string, Tally>();
  readonly #queues = new Map<string, Set<Entry>>();
  readonly #claimed = new Set<string>();
  #counts = NO_COUNTS;

  async counts(): Promise<Counts> {
    return this.#counts;
  }

  async has(url: string): Promise<boolean> {
    return this.#entries.has(url);
  }

  async claimLane(): Promise<Lane | undefined> {
    for (const [site, queue] of this.#queues) {
      if (this.#claimed.has(site) || queue.size === 0) continue;
      this.#claimed.add(site);
      const given = new WeakSet<Entry>();
      return {
        site,
        async next(count) {
          const visits: Entry[] = [];
          for (const entry of queue) {
            if (visits.length === count) break;
            if (!given.has(entry)) visits.push(entry);
            given.add(entry);
          }
          return visits;
        },
        release: async () => void this.#claimed.delete(site),
      };
    }
    return undefined;
  }

  async settle({ decide }: UpdateRequest<Read>): Promise<FrontierUpdate<Read>> {
    const update = decide({ entries: this.#entries, tallies: this.#tallies, counts: this.#counts });
    this.#counts = update.counts;
    for (const entry of update.entries.values()) this.#put(entry);
    for (const [key, tally] of update.tallies) this.#tallies.set(key, tally);
    return update;
  }

  async list(state: State, limit?: number): Promise<Entry[]> {
    return [...this.#entries.values()].filter((entry) => entry.state === state).slice(0, limit);
  }

  all(): Entry[] {
    return [...this.#entries.values()];
  }

  #put(entry: Entry): void {
    const site = siteOf(entry.url);
    const queue = this.#queues.get(site) ?? new Set();
    this.#queues.set(site, queue);
    const old = this.#entries.get(entry.url);
    if (old) queue.delete(old);
    this.#entries.set(entry.url, entry);
    if (entry.state === 'QUEUED') queue.add(entry);
  }
}
