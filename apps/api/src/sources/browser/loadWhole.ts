import type { JSHandle } from 'playwright-core';
import { findMoreButton } from './inPage/findMoreButton.ts';
import { contentSize, scrollThrough } from './inPage/scrollThrough.ts';
import { watchRows, type RowWatch } from './inPage/watchRows.ts';
import type { OpenPage } from './OpenPage.ts';

const MAX_ROUNDS = 100;
/** Buttons that are pressed to no effect, before the list is taken to be whole. */
const MAX_MISSES = 2;
/** How many screens of a list that drops its rows are read, and how many such lists. */
const MAX_SCREENS = 5000;
const MAX_DROPPING_LISTS = 4;

export interface Whole {
  html: string;
  /** Whether scrolling or pressing brought anything. */
  hasGrown: boolean;
  /** Whether it was still growing when its time or its rounds ran out. */
  isCut: boolean;
  lacksColumns: boolean;
}

/**
 * Scrolls, and presses "load more", until the page stops growing. A button that only stands where such a one would is
 * pressed if it `mayGuess`. The page is read after a press only if that added something, so that a button which clears
 * the list loses nothing. `onRead` is called whenever it has been read.
 */
export async function loadWhole(
  open: OpenPage,
  mayGuess: boolean,
  onRead?: () => Promise<void>,
): Promise<Whole> {
  const { tab, traffic, clock } = open;
  const tried = await tab.evaluateHandle(() => new Set<Element>());
  const rows = await tab.evaluateHandle(watchRows);
  const whole: Whole = { html: await open.html(), hasGrown: false, isCut: false, lacksColumns: false };
  let size = await tab.evaluate(contentSize);
  let hasPressed = false;

  async function read(): Promise<void> {
    whole.html = await open.html(rows);
    await onRead?.();
  }

  async function grows(): Promise<boolean> {
    await open.quiet();
    const before = size;
    size = Math.max(size, await tab.evaluate(contentSize));
    if (size > before || !hasPressed) await read();
    whole.hasGrown ||= size > before;
    return size > before;
  }

  async function pressForMore(): Promise<boolean> {
    for (let misses = 0; misses < MAX_MISSES; misses++) {
      const found = await tab.evaluateHandle(findMoreButton, {
        tried,
        mayGuess: mayGuess && !traffic.hasSocket,
      });
      const isNamed = await found.evaluate((choice) => choice?.isNamed);
      if (isNamed === undefined) return false;
      traffic.press = isNamed ? 'named' : 'guessed';
      hasPressed = true;
      await found.evaluate((choice) => choice?.button.click());
      if (await grows()) return true;
      await found.evaluate((choice, buttons) => void (choice && buttons.add(choice.button)), tried);
    }
    return false;
  }

  async function gatherDropped(): Promise<boolean> {
    let lists = 0;
    for (; lists < MAX_DROPPING_LISTS && (await rows.evaluate((watch) => watch.begin())); lists++) {
      whole.isCut ||= !(await scrollByScreens(open, rows));
      whole.lacksColumns ||= await rows.evaluate((watch) => watch.end());
      whole.hasGrown = true;
      await read();
    }
    return lists > 0;
  }

  for (let round = 0; round < MAX_ROUNDS && !clock.isLate; round++) {
    // A list that grows by its button does not also grow by scrolling, and each try takes a quiet spell.
    if (hasPressed && (await pressForMore())) continue;
    const hasScrolled = await tab.evaluate(scrollThrough);
    const hasGrown = hasScrolled && (await grows());
    if (hasScrolled && !hasPressed && (await gatherDropped())) return whole;
    if (hasGrown) continue;
    if (hasPressed || !(await pressForMore())) return { ...whole, isCut: clock.isLate };
  }
  return { ...whole, isCut: true };
}

/** False if the list had not ended by the limit. */
async function scrollByScreens(open: OpenPage, rows: JSHandle<RowWatch>): Promise<boolean> {
  const advance = (): Promise<boolean> => rows.evaluate((watch) => watch.advance());
  await open.quiet();
  for (let screen = 0; screen < MAX_SCREENS; screen++) {
    open.renew();
    await open.traffic.idle();
    if (await advance()) continue;
    // At its end, it may fetch more.
    await open.quiet();
    if (!(await advance())) return true;
  }
  return false;
}
