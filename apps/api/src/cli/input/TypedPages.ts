import { readMarkup } from '../../engine/html/index.ts';
import { InputError } from '../../engine/InputError.ts';
import type { Page } from '../../engine/Page.ts';
import { isSetback, Rendering } from '../../sources/browser/Rendering.ts';
import { USUAL_SETTINGS } from '../../sources/crawling/CrawlSettings.ts';
import { isSignInForm } from '../../sources/crawling/judging/isSignInForm.ts';
import { decodeMarkup } from '../../sources/decodeMarkup.ts';
import {
  describeStatus,
  Fetcher,
  followRedirects,
  type Fetched,
  type FetchOptions,
} from '../../sources/fetching/Fetcher.ts';
import { hostOf, parseNetwork } from '../../sources/fetching/network.ts';
import { Session } from '../../sources/fetching/Session.ts';
import { isHtmlOrXml } from '../../sources/mediaTypes.ts';
import type { RawPage } from '../../sources/RawPage.ts';
import type { SiteSheets } from '../../sources/SiteSheets.ts';
import { webAddress } from '../../sources/webAddress.ts';
import type { Reporter } from '../output/Reporter.ts';
import { credentialsOf } from './credentialsOf.ts';
import { fetchedSheets } from './fetchedSheets.ts';
import type { FetchFlags } from './fetchFlags.ts';

const MAX_SCRIPTED_REDIRECTS = 3;

/**
 * Gets the pages that the user asked for by address. As in a browser, their hosts are allowed wherever they are,
 * and robots.txt is not consulted.
 */
export class TypedPages {
  readonly #fetcher: Fetcher;
  readonly #session: Session;
  readonly #rendering: Rendering;
  readonly #sheets: SiteSheets;
  readonly #reporter: Reporter;

  constructor(addresses: string[], flags: FetchFlags, reporter: Reporter) {
    const { proxy, browser, render = USUAL_SETTINGS.render } = flags;
    const valid = addresses.filter((address) => URL.parse(address));
    const network = parseNetwork(flags.network ?? [], valid.map(hostOf));
    this.#fetcher = new Fetcher(network, proxy);
    this.#session = new Session(valid.length > 0 ? credentialsOf(valid[0], flags) : undefined);
    this.#rendering = new Rendering({
      mode: render,
      network,
      proxy,
      browserPath: browser,
      headersFor: (url) => this.#session.headersFor(url),
    });
    this.#sheets = fetchedSheets((url, options) => this.#follow(url, options), valid, reporter);
    this.#reporter = reporter;
    reporter.closeAtEnd(() => this.#fetcher.close());
    reporter.closeAtEnd(() => this.#rendering.close());
  }

  async get(address: string): Promise<RawPage> {
    const place = webAddress(address);
    try {
      const { url, html } = await this.#visit(place, MAX_SCRIPTED_REDIRECTS);
      this.#checkLogin(place, { url, html });
      // Messages repeat it, so it must hold no password.
      const typed = address.replace(/\/\/[^/]*@/, '//');
      return {
        place: typed,
        kind: 'utf8',
        url,
        bytes: Buffer.from(html),
        sheets: await this.#sheets.of({ url, html }),
      };
    } catch (error) {
      if (error instanceof InputError) error.message = `${place}: ${error.message}`;
      throw error;
    }
  }

  /** A sign-in form is taken as the page only if it was asked for, and with no login. */
  #checkLogin(address: string, { url, html }: Page): void {
    const isSignedIn = this.#session.isSignedInAt(address);
    if ((url === address && !isSignedIn) || !isSignInForm(readMarkup(html))) return;
    const fault = isSignedIn ? 'The login has expired or is wrong. Give it again' : 'Give a login';
    throw new InputError(`It asks to sign in. ${fault}, with --cookies or --header.`);
  }

  async #visit(address: string, redirectsLeft: number): Promise<Page> {
    const page = await this.#fetch(address);
    const { html, note, redirect } = await this.#rendering.improve(page);
    if (redirect && redirectsLeft > 0) return this.#visit(webAddress(redirect), redirectsLeft - 1);
    if (note) this.#reporter[isSetback(note) ? 'leaveOut' : 'warn'](`${page.url}: ${note}`);
    return { url: page.url, html };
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

  async #fetch(address: string): Promise<Page> {
    const { url, ok, status, mediaType, charset, bytes } = await this.#follow(address, {
      accepts: isHtmlOrXml,
    });
    if (!ok) throw new InputError(describeStatus(status));
    if (!isHtmlOrXml(mediaType)) throw new InputError(`It is ${mediaType}, not a page.`);
    return { url, html: decodeMarkup(bytes, charset) };
  }
}
