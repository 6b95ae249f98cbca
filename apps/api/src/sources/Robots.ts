import { createRequire } from 'node:module';
import type RobotsParser from 'robots-parser';
import { InputError } from '../engine/InputError.ts';
import { describeStatus, USER_AGENT, type Fetcher } from './Fetcher.ts';

// The package is a bare function, though its types declare a default export.
const robotsParser: typeof RobotsParser.default = createRequire(import.meta.url)('robots-parser');

export const FORBIDDEN = "The site's robots.txt forbids it.";

interface Policy {
  refusalOf: (url: string) => string | undefined;
  delaySeconds?: number;
}

/** What each origin's robots.txt allows, by RFC 9309. It is read once, so make one of these for each job. */
export class Robots {
  readonly #policies = new Map<string, Promise<Policy>>();
  readonly #fetcher: Fetcher;
  readonly #signal?: AbortSignal;

  constructor(fetcher: Fetcher, signal?: AbortSignal) {
    this.#fetcher = fetcher;
    this.#signal = signal;
  }

  async allows(url: string): Promise<boolean> {
    return (await this.refusalOf(url)) === undefined;
  }

  /** Why `url` may not be fetched, or undefined if it may. */
  async refusalOf(url: string): Promise<string | undefined> {
    return (await this.#policyFor(url)).refusalOf(url);
  }

  /** The Crawl-delay that the origin of `url` asks for. */
  async delaySeconds(url: string): Promise<number> {
    return (await this.#policyFor(url)).delaySeconds ?? 0;
  }

  #policyFor(url: string): Promise<Policy> {
    const { origin } = new URL(url);
    const policy = this.#policies.get(origin) ?? this.#read(`${origin}/robots.txt`);
    this.#policies.set(origin, policy);
    return policy;
  }

  async #read(robotsUrl: string): Promise<Policy> {
    try {
      const { status, bytes } = await this.#fetcher.get(robotsUrl, { signal: this.#signal });
      if (status >= 500) {
        throw new InputError(
          `${describeStatus(status)} Until ${robotsUrl} can be read, no page may be crawled.`,
        );
      }
      // After a 4xx status the text is empty, which allows everything.
      const rules = robotsParser(robotsUrl, new TextDecoder().decode(bytes));
      return {
        refusalOf: (url) => (rules.isAllowed(url, USER_AGENT) ? undefined : FORBIDDEN),
        delaySeconds: rules.getCrawlDelay(USER_AGENT),
      };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { refusalOf: () => error.message };
    }
  }
}
