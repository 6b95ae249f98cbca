import { hash } from 'node:crypto';
import { acts } from '../../engine/acts.ts';
import { partsOf } from '../../engine/fragments.ts';
import { linksOf, readDocument, readMarkup } from '../../engine/html/index.ts';
import { InputError } from '../../engine/InputError.ts';
import type { Page } from '../../engine/Page.ts';
import { siteOf } from '../../sources/addresses.ts';
import { isSetback, type RenderResult } from '../../sources/browser/Rendering.ts';
import { USUAL_SETTINGS } from '../../sources/crawling/CrawlSettings.ts';
import { signInOf } from '../../sources/crawling/judging/signInOf.ts';
import { summarizeCrawledPage } from '../../sources/crawling/summarizeCrawledPage.ts';
import { LOST_LOGIN } from '../../sources/fetching/Credentials.ts';
import { describeStatus } from '../../sources/fetching/Fetcher.ts';
import { mayBePage } from '../../sources/mediaTypes.ts';
import type { RawPage } from '../../sources/RawPage.ts';
import { sourceOf } from '../../sources/reaching/sourceOf.ts';
import { sequelOf, withoutSequel } from '../../sources/sequel.ts';
import type { SiteSheets } from '../../sources/SiteSheets.ts';
import { webAddress } from '../../sources/webAddress.ts';
import type { Reporter } from '../output/Reporter.ts';
import { DataSources } from './DataSources.ts';
import { fetchedSheets } from './fetchedSheets.ts';
import type { InputOptions } from './Inputs.ts';
import { typedAccess, type Access } from './typedAccess.ts';

const MAX_SCRIPTED_REDIRECTS = 3;
const MAX_FRAMES = 10;

/**
 * Gets the pages that the user asked for by address. As in a browser, their hosts are allowed wherever they are,
 * and robots.txt is not consulted. Steps make many requests, so with them it goes about it as a crawl does.
 */
export class TypedPages {
  readonly #access: Access;
  readonly #dataSources: DataSources;
  readonly #isAlone: boolean;
  readonly #maxPages: number;
  readonly #sheets: SiteSheets;
  readonly #reporter: Reporter;

  private constructor(access: Access, addresses: string[], flags: InputOptions, reporter: Reporter) {
    this.#access = access;
    this.#maxPages = flags.maxPages ?? USUAL_SETTINGS.maxPages;
    this.#isAlone = flags.alone ?? false;
    this.#dataSources = new DataSources(reporter);
    this.#sheets = fetchedSheets(access.get, addresses, reporter);
    this.#reporter = reporter;
  }

  static async open(addresses: string[], flags: InputOptions, reporter: Reporter): Promise<TypedPages> {
    const valid = addresses.filter((address) => URL.parse(address));
    return new TypedPages(await typedAccess(valid, flags, reporter), valid, flags, reporter);
  }

  /** The page at an address. In place of the one that steps begin at, the pages that they lead to. */
  async *get(address: string): AsyncGenerator<RawPage> {
    const passes = (await this.#access.states.stepper?.addresses()) ?? [];
    if (passes.length === 0 || partsOf(passes[0]).document !== partsOf(webAddress(address)).document)
      return yield* this.#pagesAt(address);
    for (const pass of passes) {
      try {
        yield* this.#pagesAt(pass);
      } catch (error) {
        if (!(error instanceof InputError) || passes.length === 1 || error.message.includes(LOST_LOGIN))
          throw error;
        this.#reporter.leaveOut(error.message);
      }
    }
  }

  /** The page at an address, and then its frames and the later pages of its list, where only a script or JSON leads to those. */
  async *#pagesAt(address: string): AsyncGenerator<RawPage> {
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
      const login = this.#access.states.stepper?.login;
      const visit = (): Promise<Page> => this.#visit(address, MAX_SCRIPTED_REDIRECTS);
      const page = await (login?.during(address, visit, async ({ html }) => isSignInForm(html)) ?? visit());
      this.#checkLogin(address, page);
      return page;
    } catch (error) {
      if (error instanceof InputError) error.message = `${address}: ${error.message}`;
      throw error;
    }
  }

  /** A sign-in form is taken as the page only if it was asked for, and with no login. */
  #checkLogin(address: string, { url, html }: Page): void {
    const isSignedIn = this.#access.session.isSignedInAt(address);
    if ((url === address && !isSignedIn) || !isSignInForm(html)) return;
    const fault = isSignedIn ? 'The login has expired or is wrong. Give it again' : 'Give a login';
    throw new InputError(`It asks to sign in. ${fault}, with --cookies, --header or --steps.`);
  }

  async #visit(address: string, redirectsLeft: number): Promise<Page> {
    const { url, html, note, redirect, dataSource } = await this.#open(address);
    const target = redirect ?? refreshOf({ url, html });
    if (target && redirectsLeft > 0) return this.#visit(webAddress(target), redirectsLeft - 1);
    if (note) this.#reporter[isSetback(note) ? 'leaveOut' : 'warn'](`${url}: ${note}`);
    this.#dataSources.offer(url, dataSource);
    return { url, html };
  }

  async #open(address: string): Promise<RenderResult & { url: string }> {
    if (partsOf(address).state) {
      const state = await this.#access.states.at(address);
      if (!state) throw new InputError('Its list has no such page.');
      return { ...state, url: address };
    }
    const fetched = await this.#access.get(address, { accepts: mayBePage });
    if (!fetched.ok) throw new InputError(describeStatus(fetched.status));
    const source = sourceOf(fetched);
    if (!source) throw new InputError(`It is ${fetched.mediaType}, not a page.`);
    const improved = await this.#access.states.improve({ url: fetched.url, html: source.html });
    return { ...improved, url: fetched.url, note: improved.note ?? source.note };
  }
}

function isSignInForm(html: string): boolean {
  return signInOf(readMarkup(html)) === 'form';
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
