import { LRUCache } from 'lru-cache';
import { CookieJar } from 'tough-cookie';
import { siteOf } from '../addresses.ts';
import { mayReceive, type Credentials } from './Credentials.ts';
import type { Fetched } from './Fetcher.ts';

const MAX_SITES = 1000;
/** About as many as browsers keep. With no limit, a site that sets a new cookie on each page would soon refuse the header. */
const MAX_COOKIES = 150;

/** A crawl's credentials, and the cookies that sites have set for it. */
export class Session {
  /** One for each site. In a single jar, a cookie would also go to other ports and subdomains. */
  readonly #jars = new LRUCache<string, CookieJar>({ max: MAX_SITES });
  readonly #credentials: Credentials | undefined;

  constructor(credentials?: Credentials) {
    this.#credentials = credentials;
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

  remember({ url, cookies }: Fetched): void {
    if (cookies.length === 0) return;
    const jar = this.#jars.get(siteOf(url)) ?? new CookieJar(undefined, { looseMode: true });
    this.#jars.set(siteOf(url), jar);
    for (const cookie of cookies) jar.setCookieSync(cookie, url, { ignoreError: true });
  }
}
