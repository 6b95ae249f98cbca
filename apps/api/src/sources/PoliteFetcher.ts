import { setTimeout as sleep } from 'node:timers/promises';
import type { Fetched, Fetcher } from './Fetcher.ts';
import type { Robots } from './Robots.ts';

const BUSY_STATUSES = new Set([429, 503]);

/** With no Retry-After, this waits 1, 2 and 4 seconds. */
const MAX_RETRIES = 3;

/** A longer Retry-After would look like a hang, so the wait is cut to this. */
const MAX_BACK_OFF_SECONDS = 120;

/** Timers overflow on a delay of weeks, so a long wait is made of short ones. */
const LONGEST_SLEEP_MS = 60_000;

/** Spaces the requests to one site by its Crawl-delay, and holds them all back while it says that it is busy. */
export class PoliteFetcher {
  readonly #fetcher: Fetcher;
  readonly #robots: Robots;
  readonly #signal: AbortSignal;
  #nextTurn = 0;

  constructor(fetcher: Fetcher, robots: Robots, signal: AbortSignal) {
    this.#fetcher = fetcher;
    this.#robots = robots;
    this.#signal = signal;
  }

  async getOnce(url: string, accepts: (mediaType: string) => boolean): Promise<Fetched> {
    const delaySeconds = await this.#robots.delaySeconds(url);
    for (let retries = 0; ; retries++) {
      while (performance.now() < this.#nextTurn) {
        const wait = Math.min(this.#nextTurn - performance.now(), LONGEST_SLEEP_MS);
        await sleep(Math.max(wait, 1), undefined, { signal: this.#signal });
      }
      this.#holdFor(delaySeconds);
      const fetched = await this.#fetcher.getOnce(url, { signal: this.#signal, accepts });
      if (!BUSY_STATUSES.has(fetched.status) || retries === MAX_RETRIES) return fetched;
      this.#holdFor(Math.min(secondsUntil(fetched.retryAfter) ?? 2 ** retries, MAX_BACK_OFF_SECONDS));
    }
  }

  #holdFor(seconds: number): void {
    this.#nextTurn = Math.max(this.#nextTurn, performance.now() + seconds * 1000);
  }
}

/** Retry-After is a number of seconds or a date. */
function secondsUntil(retryAfter = ''): number | undefined {
  const seconds = /^\d+$/.test(retryAfter)
    ? Number(retryAfter)
    : (Date.parse(retryAfter) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : seconds;
}
