import { LRUCache } from 'lru-cache';
import type { Cookie as BrowserCookie } from 'playwright-core';
import { CookieJar, domainMatch } from 'tough-cookie';
import { InputError } from '../../engine/InputError.ts';
import { siteOf } from '../addresses.ts';
import { mayReceive, type Credentials } from './Credentials.ts';
import type { Fetched } from './Fetcher.ts';

const MAX_SITES = 1000;
/** About as many as browsers keep. With no limit, a site that sets a new cookie on each page would soon refuse the header. */
const MAX_COOKIES = 150;

/** What a site's scripts keep in the browser, such as the token of a login. */
export interface SiteStorage {
  origin: string;
  local: [string, string][];
  session: [string, string][];
}

/** What a browser held once it had signed in. */
export interface BrowserLogin {
  cookies: BrowserCookie[];
  storage: SiteStorage;
}

/** A crawl's credentials, and the cookies that sites have set for it. */
export class Session {
  /** Goes up when another session has taken this one's place. */
  generation = 0;
  browserLogin: BrowserLogin | undefined;
  /** One for each site. In a single jar, a cookie would also go to other ports and subdomains. */
  #jars = new LRUCache<string, CookieJar>({ max: MAX_SITES });
  readonly #credentials: Credentials | undefined;

  constructor(credentials?: Credentials) {
    this.#credentials = credentials;
  }

  get password(): string | undefined {
    return this.#credentials?.formPassword;
  }

  /** The password, if it may be sent to this address. */
  passwordFor(url: string): string {
    if (!this.password) {
      throw new InputError(
        'No password was given. Enter it with the steps, or on the command line in SITELOOM_PASSWORD.',
      );
    }
    if (this.isSignedInAt(url)) return this.password;
    throw new InputError(
      `The password is sent only to ${this.#credentials?.origin}, and not to ${URL.parse(url)?.origin ?? 'this form’s address'}.`,
    );
  }

  /** One with the same credentials, which no site has met. */
  fresh(): Session {
    return new Session(this.#credentials);
  }

  adopt(other: Session): void {
    this.#jars = other.#jars;
    this.browserLogin = other.browserLogin;
    this.generation++;
  }

  /** Takes over those of a browser's cookies that are for the host of `url`. */
  takeCookies(url: string, cookies: BrowserCookie[]): void {
    const { hostname } = new URL(url);
    const own = cookies.filter(
      ({ domain }) => domain === hostname || (domain.startsWith('.') && domainMatch(hostname, domain)),
    );
    this.#jars.delete(siteOf(url));
    this.remember({
      url,
      cookies: own.map(
        ({ name, value, path, secure }) => `${name}=${value}; Path=${path}${secure ? '; Secure' : ''}`,
      ),
    });
  }

  isSignedInAt(url: string): boolean {
    return this.#credentials !== undefined && mayReceive(this.#credentials, url);
  }

  headersFor(url: string): Record<string, string> {
    const headers = new Map(this.isSignedInAt(url) ? this.#credentials?.headers : []);
    const set = this.#jars.get(siteOf(url))?.getCookiesSync(url).slice(-MAX_COOKIES) ?? [];
    if (set.length > 0) {
      // A site that renews a pasted cookie is sent the new one.
      const pasted = headers.get('cookie')?.split(/;\s*/) ?? [];
      const kept = pasted.filter((pair) => !set.some(({ key }) => pair.startsWith(`${key}=`)));
      headers.set('cookie', [...kept, ...set.map((cookie) => cookie.cookieString())].join('; '));
    }
    return Object.fromEntries(headers);
  }

  remember({ url, cookies }: Pick<Fetched, 'url' | 'cookies'>): void {
    if (cookies.length === 0) return;
    const jar = this.#jars.get(siteOf(url)) ?? new CookieJar(undefined, { looseMode: true });
    this.#jars.set(siteOf(url), jar);
    for (const cookie of cookies) jar.setCookieSync(cookie, url, { ignoreError: true });
  }
}
