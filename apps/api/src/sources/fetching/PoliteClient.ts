import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../engine/InputError.ts';
import type { Credentials } from './Credentials.ts';
import { NoAnswerError } from './explainFault.ts';
import { followRedirects, type Fetched, type Fetcher, type FetchOptions } from './Fetcher.ts';
import type { Pace } from './Host.ts';
import type { Hosts } from './Hosts.ts';
import { FORBIDDEN, Robots } from './Robots.ts';
import { Session } from './Session.ts';

/** After these statuses, all requests to the host wait. */
const BUSY_STATUSES = new Set([429, 503]);
/** After these statuses, only the request that failed waits. */
const FAULT_STATUSES = new Set([408, 500, 502, 504]);
const MAX_TRIES = 4;
/** Each further wait is twice as long. */
const FIRST_BUSY_WAIT_MS = 1000;
const FIRST_FAULT_WAIT_MS = 250;

export interface PoliteOptions {
  fetcher: Fetcher;
  hosts: Hosts;
  concurrency: number;
  delaySeconds: number;
  credentials?: Credentials;
  signal: AbortSignal;
}

interface PoliteFetch extends FetchOptions {
  /** In place of the crawl's own. */
  session?: Session;
}

export class ForbiddenError extends InputError {
  constructor() {
    super(FORBIDDEN);
  }
}

/** What all of a crawl's requests go through: it obeys robots.txt, waits its turn, signs in and tries again. */
export class PoliteClient {
  readonly robots: Robots;
  readonly session: Session;
  readonly #options: PoliteOptions;

  constructor(options: PoliteOptions) {
    this.#options = options;
    this.session = new Session(options.credentials);
    this.robots = new Robots({ get: (url) => followRedirects(url, (hop) => this.#persist(hop, 0, {})) });
  }

  /** Follows redirects, each of which meets the same checks. */
  readonly get = (url: string, options: Omit<FetchOptions, 'headers'> = {}): Promise<Fetched> =>
    followRedirects(url, (hop) => this.getOnce(hop, options));

  /** Gives a redirect back as it is. */
  readonly getOnce = async (url: string, options: PoliteFetch = {}): Promise<Fetched> => {
    const rules = await this.robots.rulesFor(url);
    if (!rules.allows(url)) throw new ForbiddenError();
    return this.#persist(url, rules.delaySeconds, options);
  };

  /** What the site answers for `url` just now, if anything. Nothing is downloaded. */
  async statusOf(url: string): Promise<number | undefined> {
    try {
      return (await this.get(url, { accepts: () => false })).status;
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  /** Gives one of the host's turns to a request that the browser makes. */
  async inTurn(url: string, signal: AbortSignal, request: () => Promise<void>): Promise<void> {
    const { delaySeconds } = await this.robots.rulesFor(url);
    return this.#options.hosts.of(url).during(this.#paceWith(delaySeconds), signal, request);
  }

  #paceWith(crawlDelay: number): Pace {
    const { concurrency, delaySeconds } = this.#options;
    return { concurrency, delayMs: 1000 * Math.max(delaySeconds, crawlDelay) };
  }

  async #persist(url: string, crawlDelay: number, options: PoliteFetch): Promise<Fetched> {
    const signal = options.signal ?? this.#options.signal;
    // What is posted may have been done, whatever the answer.
    const maxTries = options.body === undefined ? MAX_TRIES : 1;
    for (let tries = 1; ; tries++) {
      try {
        const fetched = await this.#send(url, crawlDelay, { ...options, signal }, tries);
        if (!isPassing(fetched.status) || tries === maxTries) return fetched;
      } catch (error) {
        if (!(error instanceof NoAnswerError) || tries === maxTries) throw error;
      }
      await sleep(backOff(FIRST_FAULT_WAIT_MS, tries), undefined, { signal });
    }
  }

  #send(
    url: string,
    crawlDelay: number,
    options: PoliteFetch & { signal: AbortSignal },
    tries: number,
  ): Promise<Fetched> {
    const { fetcher, hosts } = this.#options;
    const host = hosts.of(url);
    return host.during(this.#paceWith(crawlDelay), options.signal, async () => {
      const { session = this.session } = options;
      const { generation } = session;
      const headers = { ...options.headers, ...session.headersFor(url) };
      const fetched = await fetcher.getOnce(url, { ...options, headers });
      if (session.generation === generation) session.remember(fetched);
      if (BUSY_STATUSES.has(fetched.status)) {
        const unasked = tries < MAX_TRIES ? backOff(FIRST_BUSY_WAIT_MS, tries) : 0;
        host.rest(millisecondsUntil(fetched.headers['retry-after']) ?? unasked);
      }
      return fetched;
    });
  }
}

/** Whether a status is likely to be temporary. */
export function isPassing(status: number): boolean {
  return BUSY_STATUSES.has(status) || FAULT_STATUSES.has(status);
}

/** With jitter, so that requests that failed together do not come back together. */
function backOff(firstWaitMs: number, tries: number): number {
  return firstWaitMs * 2 ** (tries - 1) * (0.5 + Math.random() / 2);
}

/** Retry-After is a number of seconds or a date. */
function millisecondsUntil(retryAfter = ''): number | undefined {
  const wait = /^[\d.]+$/.test(retryAfter) ? 1000 * Number(retryAfter) : Date.parse(retryAfter) - Date.now();
  return Number.isNaN(wait) ? undefined : wait;
}
