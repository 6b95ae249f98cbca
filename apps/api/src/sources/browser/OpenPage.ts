import { parse as parseCookies } from 'cookie';
import type { BrowserContext, JSHandle, Page as Tab } from 'playwright-core';
import { z } from 'zod';
import { LimitError } from '../../engine/InputError.ts';
import type { Page } from '../../engine/Page.ts';
import type { Session } from '../fetching/Session.ts';
import { MAX_PAGE_BYTES, tooLarge } from '../limits.ts';
import { serialise } from './inPage/serialise.ts';
import { readStorage, writeStorage } from './inPage/storage.ts';
import type { RowWatch } from './inPage/watchRows.ts';
import type { PageClock } from './PageClock.ts';
import { looksEmpty } from './signs.ts';
import { Traffic, type TrafficOptions } from './Traffic.ts';

/** Scripts commonly wait up to 300 ms after a scroll before they ask for more. */
export const QUIET_MS = 350;
/** A page that still shows nothing is given this many more quiet spells. */
export const EMPTY_WAITS = 8;

const PAIRS = z.array(z.tuple([z.string(), z.string()]));
const STORAGE = z.object({ origin: z.string(), local: PAIRS, session: PAIRS });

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
    const storage = options.browserLogin?.()?.storage;
    if (storage) await tab.addInitScript(writeStorage, storage);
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
      !traffic.redirect &&
      (await this.#steadily(() => tab.evaluate(() => document.readyState === 'loading')));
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
    return this.#steadily(() => this.#serialise({ rows }));
  }

  /** The page as steps see it, and its elements by the numbers that it gives them. */
  numbered(): Promise<{ html: string; elements: JSHandle<Element[]> }> {
    return this.#steadily(async () => {
      const elements = await this.tab.evaluateHandle((): Element[] => []);
      return { html: await this.#serialise({ numbered: elements }), elements };
    });
  }

  /** Lets plain requests go on with this page's cookies. After a login, other tabs also get what its scripts keep. */
  async handSessionTo(session: Session, isLogin: boolean): Promise<void> {
    const cookies = await this.tab.context().cookies();
    session.takeCookies(this.tab.url(), cookies);
    if (isLogin)
      session.browserLogin = {
        cookies,
        storage: STORAGE.parse(await this.#steadily(() => this.tab.evaluate(readStorage))),
      };
  }

  async #serialise(options: { rows?: JSHandle<RowWatch>; numbered?: JSHandle<Element[]> }): Promise<string> {
    const html = await this.tab.evaluate(serialise, { mostCharacters: MAX_PAGE_BYTES, ...options });
    if (typeof html !== 'string') throw new LimitError(tooLarge(MAX_PAGE_BYTES));
    return html;
  }

  /** After a step, the tab may leave its page while that is being read. The next page is then read. */
  async #steadily<Result>(read: () => Promise<Result>): Promise<Result> {
    try {
      return await read();
    } catch (error) {
      if (this.clock.isLate || !/context was destroyed/.test(String(error))) throw error;
      await this.quiet();
      return this.#steadily(read);
    }
  }
}

/** In the browser's own jar, the page's scripts can read them, and they go to this host alone. */
async function addCookies(
  context: BrowserContext,
  url: string,
  { headersFor, browserLogin }: TrafficOptions,
): Promise<void> {
  const { cookie = '' } = (await headersFor?.(url)) ?? {};
  const sent = parseCookies(cookie, { decode: (value) => value });
  // Those of a login in a browser keep their domains, since the site's data may be on another of its hosts.
  const kept = (browserLogin?.()?.cookies ?? []).map((own) => ({
    ...own,
    value: sent[own.name] ?? own.value,
  }));
  const others = Object.entries(sent).filter(([name]) => !kept.some((own) => own.name === name));
  await context.addCookies([
    ...kept,
    ...others.map(([name, value = '']) => ({ name, value, url: new URL('/', url).href })),
  ]);
}
