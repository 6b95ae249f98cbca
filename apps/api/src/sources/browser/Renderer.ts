import { LRUCache } from 'lru-cache/raw';
import pLimit from 'p-limit';
import type { Browser, BrowserContext } from 'playwright-core';
import { InputError } from '../../engine/InputError.ts';
import type { Page } from '../../engine/Page.ts';
import { USER_AGENT } from '../fetching/Fetcher.ts';
import { GuardedProxy } from './GuardedProxy.ts';
import { launchChromium } from './launchChromium.ts';
import { OpenPage } from './OpenPage.ts';
import { PageClock } from './PageClock.ts';
import type { RenderOptions } from './RenderOptions.ts';
import { renderPage, type Rendered } from './renderPage.ts';
import type { TrafficOptions } from './Traffic.ts';
import { unlessAborted } from './unlessAborted.ts';

/** Each tab takes a process of a hundred megabytes or more, and makes requests of its own. */
const MAX_TABS = 3;
const TIMEOUT_SECONDS = 60;
const LOOK_AT_CLOCK_MS = 250;
const MAX_CACHED = 1000;

/** A browser context. It holds one page at a time, and is reused because its cache has the site's scripts. */
interface BrowserSlot {
  context: BrowserContext;
  cached: LRUCache<string, true>;
}

/** One Chromium, started when first needed and again if it dies, which renders a few pages at a time. */
export class Renderer {
  readonly #path: string;
  readonly #options: RenderOptions;
  readonly #proxy: GuardedProxy;
  readonly #proxyUrl: Promise<string>;
  #browser: Promise<Browser> | undefined;
  #idle: BrowserSlot[] = [];
  readonly #inLine = pLimit(MAX_TABS);

  constructor(path: string, options: RenderOptions) {
    this.#path = path;
    this.#options = options;
    this.#proxy = new GuardedProxy(options);
    this.#proxyUrl = this.#proxy.listen();
  }

  /** Throws an `InputError` with the cause if this page cannot be rendered. */
  render(page: Page, signal: AbortSignal): Promise<Rendered> {
    return this.#inLine(async () => {
      signal.throwIfAborted();
      const slot = this.#idle.pop() ?? (await this.#newSeat());
      const rendered = await this.#workIn(slot, signal, (options) => renderPage(slot.context, page, options));
      this.#idle.push(slot);
      return rendered;
    });
  }

  /** Opens a page with a login of its own, in a context that no other page has left anything in. */
  withPage<Result>(
    page: Page,
    login: Pick<RenderOptions, 'headersFor' | 'browserLogin'>,
    signal: AbortSignal,
    work: (open: OpenPage) => Promise<Result>,
  ): Promise<Result> {
    return this.#inLine(async () => {
      signal.throwIfAborted();
      const slot = await this.#newSeat();
      const result = await this.#workIn(slot, signal, async (options) =>
        work(await OpenPage.in(slot.context, page, { ...options, ...login })),
      );
      await slot.context.close();
      return result;
    });
  }

  async close(): Promise<void> {
    await this.#browser?.then((browser) => browser.close()).catch(() => {});
    await this.#proxyUrl;
    await this.#proxy.close();
  }

  async #workIn<Result>(
    slot: BrowserSlot,
    signal: AbortSignal,
    work: (options: TrafficOptions) => Promise<Result>,
  ): Promise<Result> {
    const { context, cached } = slot;
    const clock = new PageClock(this.#options.timeoutSeconds ?? TIMEOUT_SECONDS);
    const failure = new AbortController();
    const timer = setInterval(() => {
      const excess = clock.excess();
      if (excess) failure.abort(excess);
    }, LOOK_AT_CLOCK_MS);
    const stop = AbortSignal.any([signal, failure.signal]);
    try {
      return await unlessAborted(
        work({
          ...this.#options,
          guard: this.#proxy,
          cached,
          clock,
          signal: stop,
          fail: (error) => failure.abort(error),
        }),
        stop,
      );
    } catch (error) {
      // This ends the page's process, whatever it is busy with.
      context.close().catch(() => {});
      stop.throwIfAborted();
      throw error instanceof InputError ? error : new InputError('It crashed the browser.', { cause: error });
    } finally {
      clearInterval(timer);
      failure.abort();
    }
  }

  async #newSeat(): Promise<BrowserSlot> {
    const browser = await (this.#browser ??= this.#launch());
    const context = await browser.newContext({
      userAgent: USER_AGENT,
      viewport: { width: 1280, height: 1000 },
      serviceWorkers: 'block',
      acceptDownloads: false,
      bypassCSP: true,
    });
    return { context, cached: new LRUCache({ max: MAX_CACHED }) };
  }

  async #launch(): Promise<Browser> {
    const browser = await launchChromium(this.#path, await this.#proxyUrl).catch((cause: unknown) => {
      throw new InputError(`The browser at ${this.#path} does not start. Name another with --browser.`, {
        cause,
      });
    });
    return browser.on('disconnected', () => {
      this.#browser = undefined;
      this.#idle = [];
    });
  }
}
