import { setTimeout as sleep } from 'node:timers/promises';
import { isPassing, type PoliteClient } from '../fetching/PoliteClient.ts';

/** A site that has given no page yet is waited for only after so many failures: a mistyped address fails at once. */
const SUSPICIOUS_FAILURES = 12;
/** Long enough for a restart or a brief loss of the network. */
const WAITS_MS = [5000, 15_000, 40_000];

type Verdict = 'up' | 'back' | 'down';

/** Detects that a site is down. The crawl then waits a while for it, and if it stays down, requests no more of its pages. */
export class Outage {
  readonly #client: PoliteClient;
  readonly #signal: AbortSignal;
  #goodUrl: string | undefined;
  #failures = 0;
  /** Set while the site is being checked, and stays set once it is known to be down. */
  #verdict: Promise<Verdict> | undefined;

  constructor(client: PoliteClient, signal: AbortSignal) {
    this.#client = client;
    this.#signal = signal;
  }

  notePage(url: string): void {
    this.#goodUrl = url;
  }

  /** Whether the site has stayed down. If it is being checked, this waits for the result. */
  async lasts(): Promise<boolean> {
    return (await this.#verdict) === 'down';
  }

  /** After `url` has failed: whether the whole site was down and is back, so that it is worth another try. */
  async hasPassed(url: string): Promise<boolean> {
    if (this.#goodUrl === undefined && ++this.#failures < SUSPICIOUS_FAILURES) return false;
    this.#verdict ??= this.#waitFor(this.#goodUrl ?? new URL('/', url).href);
    return (await this.#verdict) === 'back';
  }

  async #waitFor(url: string): Promise<Verdict> {
    for (const wait of [0, ...WAITS_MS]) {
      await sleep(wait, undefined, { signal: this.#signal });
      const status = await this.#client.statusOf(url);
      if (status === undefined || isPassing(status)) continue;
      this.#verdict = undefined;
      return wait === 0 ? 'up' : 'back';
    }
    return 'down';
  }
}
