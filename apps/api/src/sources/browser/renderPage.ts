import { parse as parseCookies } from 'cookie';
import type { BrowserContext, Page as Tab } from 'playwright-core';
import { z } from 'zod';
import { LimitError } from '../../engine/InputError.ts';
import type { Page } from '../../engine/Page.ts';
import { MAX_PAGE_BYTES, tooLarge } from '../limits.ts';
import { additionsTo } from './inPage/additionsTo.ts';
import { findMoreButton } from './inPage/findMoreButton.ts';
import { contentSize, scrollThrough } from './inPage/scrollThrough.ts';
import { serialise } from './inPage/serialise.ts';
import type { PageClock } from './PageClock.ts';
import { looksEmpty } from './signs.ts';
import { Traffic, type TrafficOptions } from './Traffic.ts';

/** Scripts commonly wait up to 300 ms after a scroll before they ask for more. */
const QUIET_MS = 350;
/** A page that still shows nothing is given this many more quiet spells. */
const EMPTY_WAITS = 8;
const MAX_ROUNDS = 100;
/** Buttons that are pressed to no effect, before the list is taken to be whole. */
const MAX_MISSES = 2;

export interface Rendered extends Pick<Traffic, 'redirect' | 'setback' | 'forbidden' | 'refusal'> {
  html: string;
  /** The texts and links that the fetched page lacks. */
  additions: string[];
  /** Whether it was still growing when its time or its rounds ran out. */
  isCut: boolean;
}

/** Runs a fetched page's scripts in a new tab, and has it load all that it will. */
export async function renderPage(
  context: BrowserContext,
  page: Page,
  options: TrafficOptions,
): Promise<Rendered> {
  await addCookies(context, page.url, options);
  const tab = await context.newPage();
  const traffic = new Traffic(await context.newCDPSession(tab), page, options);
  await traffic.start();
  await tab.goto(page.url, { waitUntil: 'commit', timeout: 0 });
  // Until a script that blocks it has come, the browser has only the start of the page.
  do await traffic.quiet(QUIET_MS);
  while (!options.clock.isLate && !traffic.redirect && (await isBlocked(tab)));
  if (!traffic.redirect && (await isBlocked(tab)))
    throw new LimitError('One of its scripts did not arrive in time.');
  for (let waits = 0; waits < EMPTY_WAITS && !traffic.redirect && looksEmpty(await htmlOf(tab)); waits++) {
    await traffic.quiet(QUIET_MS);
  }
  let html = await htmlOf(tab);
  let additions = await additionsOf(tab, page);
  const isWhole = await loadMore(tab, traffic, options.clock, async () => {
    html = await htmlOf(tab);
    additions = await additionsOf(tab, page);
  });
  await tab.close();
  const { redirect, setback, forbidden, refusal } = traffic;
  return { html, additions, isCut: !isWhole, redirect, setback, forbidden, refusal };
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

/**
 * Scrolls, and presses "load more", until the page stops growing. False if it never did. `keep` is called
 * after each step, but after a press only if it added something, so that a button which clears or replaces the list loses nothing.
 */
async function loadMore(
  tab: Tab,
  traffic: Traffic,
  clock: PageClock,
  keep: () => Promise<void>,
): Promise<boolean> {
  const tried = await tab.evaluateHandle(() => new Set<Element>());
  let size = await tab.evaluate(contentSize);

  async function grows(): Promise<boolean> {
    await traffic.quiet(QUIET_MS);
    const before = size;
    size = Math.max(size, await tab.evaluate(contentSize));
    if (size > before || !traffic.press) await keep();
    return size > before;
  }

  async function pressForMore(): Promise<boolean> {
    for (let misses = 0; misses < MAX_MISSES; misses++) {
      const found = await tab.evaluateHandle(findMoreButton, { tried, mayGuess: !traffic.hasSocket });
      const isNamed = await found.evaluate((choice) => choice?.isNamed);
      if (isNamed === undefined) return false;
      traffic.press = isNamed ? 'named' : 'guessed';
      await found.evaluate((choice) => choice?.button.click());
      if (await grows()) return true;
      await found.evaluate((choice, buttons) => void (choice && buttons.add(choice.button)), tried);
    }
    return false;
  }

  for (let round = 0; round < MAX_ROUNDS && !clock.isLate; round++) {
    // A list that grows by its button does not also grow by scrolling, and each try takes a quiet spell.
    if (traffic.press && (await pressForMore())) continue;
    if ((await tab.evaluate(scrollThrough)) && (await grows())) continue;
    if (traffic.press || !(await pressForMore())) return !clock.isLate;
  }
  return false;
}

function isBlocked(tab: Tab): Promise<boolean> {
  return tab.evaluate(() => document.readyState === 'loading');
}

async function htmlOf(tab: Tab): Promise<string> {
  const html = await tab.evaluate(serialise, MAX_PAGE_BYTES);
  if (typeof html !== 'string') throw new LimitError(tooLarge(MAX_PAGE_BYTES));
  return html;
}

/** The page's own scripts can change what ours give back, so it is checked. */
async function additionsOf(tab: Tab, page: Page): Promise<string[]> {
  return z.array(z.string()).parse(await tab.evaluate(additionsTo, page.html));
}
