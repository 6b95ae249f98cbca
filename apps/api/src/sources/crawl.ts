import { hash } from 'node:crypto';
import { InputError } from '../engine/InputError.ts';
import type { Page } from '../engine/Page.ts';
import { Aliases } from './Aliases.ts';
import { decodeText } from './decodeText.ts';
import { describeStatus, MAX_REDIRECTS, webAddress, type Fetcher } from './Fetcher.ts';
import { Frontier, type Visit } from './Frontier.ts';
import { isHtml, isHtmlOrXml } from './mediaTypes.ts';
import { PoliteFetcher } from './PoliteFetcher.ts';
import { Robots } from './Robots.ts';
import { namesOtherFile, siteOf, twinKeyOf } from './scope.ts';

/** As many requests as a browser makes to one host at a time. */
const CONCURRENCY = 6;

interface Reading {
  links: { url: string }[];
}

export interface CrawlOptions<T> {
  fetcher: Fetcher;
  maxPages: number;
  signal?: AbortSignal;
  /** Finds a page's links (absolute, with no fragment), and whatever else the caller wants of it. */
  read: (page: Page) => T | Promise<T>;
}

/** A `failure` could not be had. A `skip` was left alone on purpose: forbidden, not a page, or on another site. */
type Miss = { kind: 'failure'; url: string; cause: string } | { kind: 'skip'; url: string; cause: string };

export type CrawlEvent<T> =
  | { kind: 'page'; page: Page; reading: T; aliases: string[]; queued: number }
  | { kind: 'alias'; url: string; target: string }
  | (Miss & { queued: number });

type Outcome<T> =
  | { kind: 'page'; page: Page; reading: T; fingerprint: string }
  | { kind: 'redirect'; url: string; location: string; redirects: number }
  | Miss;

/**
 * Walks a site breadth first, and gives its pages in the same order each time, the start page first. It runs
 * no more than a few requests ahead of its reader. Once `signal` is aborted, it throws that signal's reason.
 */
export async function* crawl<T extends Reading>(
  startUrl: string,
  options: CrawlOptions<T>,
): AsyncGenerator<CrawlEvent<T>> {
  const stop = new AbortController();
  const signal = options.signal ? AbortSignal.any([options.signal, stop.signal]) : stop.signal;
  try {
    yield* new Crawler(webAddress(startUrl), { ...options, signal }).run();
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    stop.abort();
  }
}

class Crawler<T extends Reading> {
  readonly #frontier = new Frontier();
  readonly #aliases = new Aliases();
  readonly #urlsByFingerprint = new Map<string, string>();
  readonly #underWay: Promise<Outcome<T>>[] = [];
  readonly #options: Required<CrawlOptions<T>>;
  readonly #site: string | undefined;
  readonly #robots: Robots;
  readonly #fetcher: PoliteFetcher;

  constructor(startUrl: string, options: Required<CrawlOptions<T>>) {
    this.#options = options;
    this.#site = siteOf(startUrl);
    this.#robots = new Robots(options.fetcher, options.signal);
    this.#fetcher = new PoliteFetcher(options.fetcher, this.#robots, options.signal);
    this.#frontier.add(startUrl);
  }

  async *run(): AsyncGenerator<CrawlEvent<T>> {
    for (let outcome = await this.#next(); outcome; outcome = await this.#next()) {
      for (const event of this.#settle(outcome)) {
        this.#options.signal.throwIfAborted();
        if ('cause' in event && this.#atStart) {
          throw new InputError(`The crawl cannot start at ${event.url}. ${event.cause}`);
        }
        yield event;
      }
    }
  }

  get #atStart(): boolean {
    return this.#aliases.pageCount === 0;
  }

  get #queued(): number {
    return this.#frontier.size + this.#underWay.length;
  }

  /** Starts as many visits as there is room for, and gives the oldest. */
  #next(): Promise<Outcome<T>> | undefined {
    const room = Math.min(CONCURRENCY, this.#options.maxPages - this.#aliases.pageCount);
    while (this.#underWay.length < room) {
      const visit = this.#frontier.take();
      if (!visit) break;
      const outcome = this.#visit(visit);
      // A rejection is met when its turn comes, or never if the crawl has ended by then.
      outcome.catch(() => {});
      this.#underWay.push(outcome);
    }
    return this.#underWay.shift();
  }

  /** A redirect is not followed here, so that its target meets the same checks as any other address. */
  async #visit({ url, redirects }: Visit): Promise<Outcome<T>> {
    const refusal = namesOtherFile(url) ? 'It is a file, not a page.' : await this.#robots.refusalOf(url);
    if (refusal) return { kind: 'skip', url, cause: refusal };

    // Feeds and sitemaps are no part of a site's pages, unless the crawl was pointed at one.
    const accepts = this.#atStart ? isHtmlOrXml : isHtml;
    try {
      const { ok, status, location, mediaType, charset, bytes } = await this.#fetcher.getOnce(url, accepts);
      if (location) return { kind: 'redirect', url, location, redirects: redirects + 1 };
      if (!ok) return { kind: 'failure', url, cause: describeStatus(status) };
      if (!accepts(mediaType)) return { kind: 'skip', url, cause: `It is ${mediaType}, not a page.` };
      const page = { url, html: decodeText(bytes, charset) };
      const fingerprint = `${hash('sha256', bytes, 'base64')} ${twinKeyOf(url)}`;
      return { kind: 'page', page, reading: await this.#options.read(page), fingerprint };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { kind: 'failure', url, cause: error.message };
    }
  }

  #settle(outcome: Outcome<T>): CrawlEvent<T>[] {
    if (outcome.kind === 'redirect') return this.#redirect(outcome.url, outcome.location, outcome.redirects);
    if (outcome.kind !== 'page') return [{ ...outcome, queued: this.#queued }];

    const { page, reading, fingerprint } = outcome;
    const twin = this.#urlsByFingerprint.get(fingerprint);
    if (twin) return this.#alias(page.url, twin);
    this.#urlsByFingerprint.set(fingerprint, page.url);
    for (const { url } of reading.links) {
      if (siteOf(url) === this.#site) this.#frontier.add(url);
    }
    return [{ kind: 'page', page, reading, aliases: this.#aliases.addPage(page.url), queued: this.#queued }];
  }

  #redirect(url: string, location: string, redirects: number): CrawlEvent<T>[] {
    if (siteOf(location) !== this.#site) {
      const cause = `It redirects to ${location}, which is on another site.`;
      return this.#settle({ kind: 'skip', url, cause });
    }
    const target = this.#aliases.resolve(location);
    if (target === url || redirects > MAX_REDIRECTS) {
      return this.#settle({ kind: 'failure', url, cause: 'Its redirects never reach a page.' });
    }
    this.#frontier.add(target, redirects);
    return this.#alias(url, target);
  }

  #alias(url: string, target: string): CrawlEvent<T>[] {
    return this.#aliases.addAlias(url, target).map((alias) => ({ kind: 'alias', url: alias, target }));
  }
}
