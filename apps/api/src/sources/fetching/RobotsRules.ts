import { createRequire } from 'node:module';
import type RobotsParser from 'robots-parser';
import { withPlainEscapes } from '../addresses.ts';
import { USER_AGENT } from './Fetcher.ts';

// The package is a bare function, though its types declare a default export.
const robotsParser: typeof RobotsParser.default = createRequire(import.meta.url)('robots-parser');

const RULE = /^\s*(user-agent|allow|disallow|crawl-delay)\s*:/i;

/** One robots.txt. The code around the library corrects it where it departs from RFC 9309. */
export class RobotsRules {
  readonly sitemaps: string[];
  readonly delaySeconds: number;
  readonly #rules: ReturnType<typeof robotsParser>;

  constructor(text: string) {
    // §2.2.4: no other line, such as a Sitemap, may end a group.
    const lines = text.split(/[\r\n]+/).filter((line) => RULE.test(line));
    const spelt = lines.flatMap((line) => spellingsOf(escaped(line, /'|\$(?=[^\s#])/g)));
    // §2.1: the last group may have no rules, and then allows everything.
    this.#rules = robotsParser('/', [...spelt, 'Disallow:'].join('\n'));
    this.sitemaps = robotsParser('/', text).getSitemaps();
    this.delaySeconds = Math.max(this.#rules.getCrawlDelay(USER_AGENT) ?? 0, 0);
  }

  allows(url: string): boolean {
    const { pathname, search } = new URL(url);
    // §2.2.2 and §2.2.3: a path is escaped as the rules are, in which %2A and %24 stand for * and $.
    const path = escaped(pathname + search, /['*$[\]|^{}`\\]/g);
    if (path === '/robots.txt') return true;
    // With the dot, a path that starts with two slashes does not name a host.
    return this.#rules.isAllowed(`/.${path}`, USER_AGENT) === true;
  }
}

/** §2.2.2: in a query, `https://` and `https%3A%2F%2F` are the same. */
function spellingsOf(line: string): string[] {
  const respelt = (characters: RegExp, respell: (text: string) => string): string =>
    line.replace(/\?.*/, (query) => query.replace(characters, respell));
  return [...new Set([line, respelt(/[:/]/g, encodeURIComponent), respelt(/%3A|%2F/g, decodeURIComponent)])];
}

function escaped(text: string, characters: RegExp): string {
  return withPlainEscapes(text).replace(
    characters,
    (character) => `%${character.charCodeAt(0).toString(16)}`,
  );
}
