import { cached } from '../../engine/collections.ts';
import { InputError } from '../../engine/InputError.ts';
import { siteOf } from '../addresses.ts';
import { decodeMarkup } from '../decodeMarkup.ts';
import type { PoliteClient } from '../fetching/PoliteClient.ts';

const LINK = /\bhref=["']?([^"'\s<>#]+)/gi;
/** A parameter whose value is too long, or too mixed, to be guessed. */
const TOKEN = /[?&;]([\w-]{1,40})=((?=[a-z]*\d)(?=\d*[a-z])[\da-z]{8,11}(?![\w%.,-])|[\w%.,-]{12,})/gi;
/** A site that names a new parameter on each page is not asked for each page twice. */
const MAX_TESTED = 20;

/**
 * Learns which parameters of one site say who is asking, whatever they are called. Such a parameter is in many of a
 * page's links, and does not tell them apart. Its value is a cookie's, or is another when the page is asked for again.
 */
export class SessionParameters {
  readonly #client: PoliteClient;
  readonly #tests = new Map<string, Promise<void>>();
  readonly #names: string[] = [];

  constructor(client: PoliteClient) {
    this.#client = client;
  }

  /** `url` is the address that was asked for, before any redirect. */
  async learnFrom(url: string, html: string): Promise<void> {
    const links = linksIn(html, url);
    for (const [name, value] of sharedTokensOf(links)) {
      if (this.#tests.size >= MAX_TESTED && !this.#tests.has(name)) continue;
      await cached(this.#tests, name, async () => {
        if (await this.#isSession(url, links, name, value)) this.#names.push(name);
      });
    }
  }

  /** An address, or a page's source, without the parameters learned so far. */
  strip(text: string): string {
    return this.#names.reduce(withoutParameter, text);
  }

  async #isSession(url: string, links: string[], name: string, value: string): Promise<boolean> {
    const cookies = this.#client.session.headersFor(url).cookie?.split(/;\s*/) ?? [];
    if (cookies.some((cookie) => cookie.endsWith(`=${value}`))) return true;
    try {
      const { bytes, charset } = await this.#client.get(url);
      const again = linksIn(decodeMarkup(bytes, charset), url);
      const plain = new Set(again.map((link) => withoutParameter(link, name)));
      const kept = links.filter((link) => plain.has(withoutParameter(link, name)));
      return kept.length > links.length / 2 && !again.some((link) => link.includes(value));
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }
}

/** The links within the site, as they are written. */
function linksIn(html: string, url: string): string[] {
  const site = siteOf(url);
  const links = new Set(Array.from(html.matchAll(LINK), ([, link]) => link));
  return [...links].filter((link) => !/^https?:/.test(link) || siteOf(link) === site);
}

/** The parameters that are in at least two links and a third of all, which differ without them. Each with a value. */
function sharedTokensOf(links: string[]): [name: string, value: string][] {
  const found = new Map<string, { value: string; bearers: string[] }>();
  for (const link of links) {
    for (const [, name, value] of link.matchAll(TOKEN))
      cached(found, name, () => ({ value, bearers: [] })).bearers.push(link);
  }
  return [...found]
    .filter(([name, { bearers }]) => {
      if (bearers.length < Math.max(2, links.length / 3)) return false;
      return new Set(bearers.map((link) => withoutParameter(link, name))).size === bearers.length;
    })
    .map(([name, { value }]) => [name, value]);
}

function withoutParameter(text: string, name: string): string {
  const parameter = new RegExp(`(\\?|&amp;|&|;)${name}=[\\w%.,-]*(&amp;|&)?`, 'g');
  return text.replace(parameter, (_, before: string, after?: string) => (after ? before : ''));
}
