import { parse as parseCookies } from 'cookie';
import type { BrowserContext, JSHandle, Page as Tab } from 'playwright-core';
import { LimitError } from '../../engine/InputError.ts';
import type { Page } from '../../engine/Page.ts';
import { MAX_PAGE_BYTES, tooLarge } from '../limits.ts';
import { serialise } from './inPage/serialise.ts';
import type { RowWatch } from './inPage/watchRows.ts';
import type { PageClock } from './PageClock.ts';
import { looksEmpty } from './signs.ts';
import { Traffic, type TrafficOptions } from './Traffic.ts';

/** Scripts commonly wait up to 300 ms after a scroll before they ask for more. */
export const QUIET_MS = 350;
/** A page that still shows nothing is given this many more quiet spells. */
export const EMPTY_WAITS = 8;

/** A fetched page in a tab of its own, with its scripts running. */
export class OpenPage {
  readonly tab: Tab;
  readonly traffic: Traffic;
  readonly clock: PageClock;

  private constructor(tab: Tab, traffic: Traffic, clock: PageClock) {
    this.tab = tab;
    this.traffic = traffic;
    this.clock = clock;
  }

  static async in(context: BrowserContext, page: Page, options: TrafficOptions): Promise<OpenPage> {
    await addCookies(context, page.url, options);
    const tab = await context.newPage();
    const traffic = new Traffic(await context.newCDPSession(tab), page, options);
    await traffic.start();
    await tab.goto(page.url, { waitUntil: 'commit', timeout: 0 });
    const open = new OpenPage(tab, traffic, options.clock);
    await open.settle();
    return open;
  }

  /** Waits until the document has come, and shows something. */
  async settle(): Promise<void> {
    const { tab, traffic, clock } = this;
    // Until a script that blocks it has come, the browser has only the start of the page.
    const isBlocked = async (): Promise<boolean> =>
      !traffic.redirect && (await tab.evaluate(() => document.readyState === 'loading'));
    do await this.quiet();
    while (!clock.isLate && (await isBlocked()));
    if (await isBlocked()) throw new LimitError('One of its scripts did not arrive in time.');
    for (let waits = 0; waits < EMPTY_WAITS && !traffic.redirect && looksEmpty(await this.html()); waits++) {
      await this.quiet();
    }
  }

  quiet(): Promise<void> {
    return this.traffic.quiet(QUIET_MS);
  }

  /** Gives it a page's time and requests anew, since it has got somewhere. */
  renew(): void {
    this.clock.restart();
    this.traffic.restartCounts();
  }

  async html(rows?: JSHandle<RowWatch>): Promise<string> {
    const html = await this.tab.evaluate(serialise, { mostCharacters: MAX_PAGE_BYTES, rows });
    if (typeof html !== 'string') throw new LimitError(tooLarge(MAX_PAGE_BYTES));
    return html;
  }
}

/** In the browser's own jar, the page's scripts can read them, and they go to this host alone. */
async function addCookies(
  context: BrowserContext,
  url: string,
  { headersFor }: TrafficOptions,
): Promise<void> {
  const { cookie = '' } = (await headersFor?.(url)) ?? {};
  const cookies = Object.entries(parseCookies(cookie, { decode: (value) => value }));
  await context.addCookies(
    cookies.map(([name, value = '']) => ({ name, value, url: new URL('/', url).href })),
  );
}
