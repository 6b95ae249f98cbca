import { LRUCache } from 'lru-cache';
import { InputError } from '../../engine/InputError.ts';
import { NoAnswerError } from './explainFault.ts';
import { describeStatus, RedirectLoopError, type Fetched } from './Fetcher.ts';
import { RobotsRules } from './RobotsRules.ts';

export const FORBIDDEN = "The site's robots.txt forbids it.";

/** RFC 9309 §2.4. */
const KEPT_MS = 24 * 3_600_000;
/** A file that could not be read is asked for again after this. */
const UNREACHABLE_MS = 10_000;
/** §2.5 asks for at least 500 KiB. */
const PARSED_BYTES = 1024 * 1024;
/** §2.3.1.3 lets it count as an absent file, but a site that asks for fewer requests has not allowed them all. */
const TOO_MANY_REQUESTS = 429;
const MAX_ORIGINS = 1000;

/** The site is there, and has not said what may be crawled. */
export class UnreadRobotsError extends NoAnswerError {}

interface Source {
  /** Follows redirects. */
  get(url: string): Promise<Fetched>;
}

/** What each origin's robots.txt allows, by RFC 9309. */
export class Robots {
  readonly #read = new LRUCache<string, { rules: Promise<RobotsRules>; until: number }>({
    max: MAX_ORIGINS,
  });
  readonly #source: Source;

  constructor(source: Source) {
    this.#source = source;
  }

  async allows(url: string): Promise<boolean> {
    try {
      return (await this.rulesFor(url)).allows(url);
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  /** Throws an `InputError` while the file is unreachable, which forbids everything. */
  rulesFor(url: string): Promise<RobotsRules> {
    const { origin } = new URL(url);
    const known = this.#read.get(origin);
    if (known && Date.now() < known.until) return known.rules;

    const read = { rules: this.#fetch(`${origin}/robots.txt`), until: Date.now() + KEPT_MS };
    read.rules.catch(() => (read.until = Date.now() + UNREACHABLE_MS));
    this.#read.set(origin, read);
    return read.rules;
  }

  async #fetch(robotsUrl: string): Promise<RobotsRules> {
    try {
      const { status, bytes } = await this.#source.get(robotsUrl);
      if (status >= 500 || status === TOO_MANY_REQUESTS) {
        throw new UnreadRobotsError(
          `${describeStatus(status)} Until ${robotsUrl} can be read, no page may be crawled.`,
        );
      }
      // After a 4xx status the text is empty, which allows everything. The decoder drops a byte order mark.
      const end = bytes.length > PARSED_BYTES ? bytes.lastIndexOf('\n', PARSED_BYTES) + 1 : bytes.length;
      return new RobotsRules(new TextDecoder().decode(bytes.subarray(0, end)));
    } catch (error) {
      // §2.3.1.2: a file behind endless redirects counts as absent.
      if (error instanceof RedirectLoopError) return new RobotsRules('');
      throw error;
    }
  }
}
