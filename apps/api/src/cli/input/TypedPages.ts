import { hash } from 'node:crypto';
import { acts } from '../../engine/acts.ts';
import { partsOf } from '../../engine/fragments.ts';
import { linksOf, readDocument, readMarkup } from '../../engine/html/index.ts';
import { InputError } from '../../engine/InputError.ts';
import type { Page } from '../../engine/Page.ts';
import { siteOf } from '../../sources/addresses.ts';
import { isSetback, Rendering, type RenderResult } from '../../sources/browser/Rendering.ts';
import { USUAL_SETTINGS } from '../../sources/crawling/CrawlSettings.ts';
import { signInOf } from '../../sources/crawling/judging/signInOf.ts';
import { summarizeCrawledPage } from '../../sources/crawling/summarizeCrawledPage.ts';
import {
  describeStatus,
  Fetcher,
  followRedirects,
  type Fetched,
  type FetchOptions,
} from '../../sources/fetching/Fetcher.ts';
import { Session } from '../../sources/fetching/Session.ts';
import { mayBePage } from '../../sources/mediaTypes.ts';
import type { RawPage } from '../../sources/RawPage.ts';
import { sourceOf } from '../../sources/reaching/sourceOf.ts';
import { States } from '../../sources/reaching/States.ts';
import { sequelOf, withoutSequel } from '../../sources/sequel.ts';
import type { SiteSheets } from '../../sources/SiteSheets.ts';
import { webAddress } from '../../sources/webAddress.ts';
import type { Reporter } from '../output/Reporter.ts';
import { credentialsOf } from './credentialsOf.ts';
import { DataSources } from './DataSources.ts';
import { fetchedSheets } from './fetchedSheets.ts';
import type { InputOptions } from './Inputs.ts';
import { networkFor } from './networkFor.ts';

const MAX_SCRIPTED_REDIRECTS = 3;
const MAX_FRAMES = 10;

/**
 * Gets the pages that the user asked for by address. As in a browser, their hosts are allowed wherever they are,
 * and robots.txt is not consulted.
 */
export class TypedPages {
  readonly #fetcher: Fetcher;
  readonly #session: Session;
  readonly #states: States;
  readonly #dataSources: DataSources;
  readonly #isAlone: boolean;
  readonly #maxPages: number;
  readonly #sheets: SiteSheets;
  readonly #reporter: Reporter;

  constructor(addresses: string[], flags: InputOptions, reporter: Reporter) {
    const { proxy, browser, render = USUAL_SETTINGS.render } = flags;
    const valid = addresses.filter((address) => URL.parse(address));
    const network = networkFor(valid, flags);
    this.#fetcher = new Fetcher(network, proxy);
    this.#session = new Session(valid.length > 0 ? credentialsOf(valid[0], flags) : undefined);
    this.#maxPages = flags.maxPages ?? USUAL_SETTINGS.maxPages;
    this.#isAlone = flags.alone ?? false;
    const rendering = new Rendering({
      mode: render,
      maxPages: flags.alone ? 1 : this.#maxPages,
      network,
      proxy,
      browserPath: browser,
      headersFor: (url) => this.#session.headersFor(url),
    });
    this.#states = new States(rendering, (url, options) => this.#follow(url, options));
    this.#dataSources = new DataSources(reporter);
    this.#sheets = fetchedSheets((url, options) => this.#follow(url, options), valid, reporter);
    this.#reporter = reporter;
    reporter.closeAtEnd(() => this.#fetcher.close());
    reporter.closeAtEnd(() => rendering.close());
  }

  /** The page at an address, and then its frames and the later pages of its list, where only a script or JSON leads to those. */
  async *get(address: string): AsyncGenerator<RawPage> {
    const first = await this.#pageAt(webAddress(address));
    // Messages repeat it, so it must hold no password.
    yield await this.#raw(first, address.replace(/\/\/[^/]*@/, '//'));
    if (this.#isAlone) return;
    yield* this.#laterPages(first);
    for (const url of framesOf(first)) {
      const frame = await this.#pageAt(url).catch((error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        this.#reporter.warn(`${error.message} It is a frame of ${first.url}`);
      });
      if (!frame) continue;
      yield await this.#raw(frame);
      yield* this.#laterPages(frame);
    }
  }

  /** A service that ignores what it is asked for gives one page again and again. */
  async *#laterPages(first: Page): AsyncGenerator<RawPage> {
    const seen = new Set<string>();
    const isNew = ({ html }: Page): boolean => seen.size < seen.add(hash('sha1', withoutSequel(html))).size;
    isNew(first);
    for (let url = sequelOf(first.html, first.url); url;) {
      if (seen.size === this.#maxPages)
        throw new InputError(`${url}: Its list goes on past the limit. --max-pages sets that.`);
      const page = await this.#pageAt(url);
      if (!isNew(page)) return;
      yield await this.#raw(page);
      url = sequelOf(page.html, page.url);
    }
  }

  async #raw({ url, html }: Page, place = url): Promise<RawPage> {
    return {
      place,
      kind: 'utf8',
      url,
      bytes: Buffer.from(html),
      sheets: await this.#sheets.of({ url, html }),
    };
  }

  async #pageAt(address: string): Promise<Page> {
    try {
      const page = await this.#visit(address, MAX_SCRIPTED_REDIRECTS);
      this.#checkLogin(address, page);
      return page;
    } catch (error) {
      if (error instanceof InputError) error.message = `${address}: ${error.message}`;
      throw error;
    }
  }

  /** A sign-in form is taken as the page only if it was asked for, and with no login. */
  #checkLogin(address: string, { url, html }: Page): void {
    const isSignedIn = this.#session.isSignedInAt(address);
    if ((url === address && !isSignedIn) || signInOf(readMarkup(html)) !== 'form') return;
    const fault = isSignedIn ? 'The login has expired or is wrong. Give it again' : 'Give a login';
    throw new InputError(`It asks to sign in. ${fault}, with --cookies or --header.`);
  }

  async #visit(address: string, redirectsLeft: number): Promise<Page> {
    const { url, html, note, redirect, dataSource } = await this.#open(address);
    const target = redirect ?? refreshOf({ url, html });
    if (target && redirectsLeft > 0) return this.#visit(webAddress(target), redirectsLeft - 1);
    if (note) this.#reporter[isSetback(note) ? 'leaveOut' : 'warn'](`${url}: ${note}`);
    this.#dataSources.offer(url, dataSource);
    return { url, html };
  }

  #follow(address: string, options: FetchOptions): Promise<Fetched> {
    return followRedirects(address, async (hop) => {
      const fetched = await this.#fetcher.getOnce(hop, {
        ...options,
        headers: this.#session.headersFor(hop),
      });
      this.#session.remember(fetched);
      return fetched;
    });
  }

  async #open(address: string): Promise<RenderResult & { url: string }> {
    if (partsOf(address).state) {
      const state = await this.#states.at(address);
      if (!state) throw new InputError('Its list has no such page.');
      return { ...state, url: address };
    }
    const fetched = await this.#follow(address, { accepts: mayBePage });
    if (!fetched.ok) throw new InputError(describeStatus(fetched.status));
    const source = sourceOf(fetched);
    if (!source) throw new InputError(`It is ${fetched.mediaType}, not a page.`);
    const improved = await this.#states.improve({ url: fetched.url, html: source.html });
    return { ...improved, url: fetched.url, note: improved.note ?? source.note };
  }
}

function refreshOf(page: Page): string | null {
  if (!/http-equiv=["']?refresh/i.test(page.html)) return null;
  return summarizeCrawledPage(readDocument(page), page.url).leads.refresh;
}

/** The frames that show a page of the same site. */
function framesOf(page: Page): string[] {
  if (!/<i?frame\b/i.test(page.html)) return [];
  const document = readDocument(page);
  const urls = linksOf(document, page.url)
    .filter(({ node }) => document.name(node).endsWith('frame') && document.isShown(node))
    .map(({ url }) => url);
  return [...new Set(urls)]
    .filter((url) => url !== page.url && siteOf(url) === siteOf(page.url) && !acts(url, true))
    .slice(0, MAX_FRAMES);
}
