// Times are read inside the browser, so that driving it adds nothing to them.

import { percentile } from '../support/figures.mjs';

/** A person's pace: each action meets a screen at rest. */
const PAUSE_MS = 700;
const PRESS_MS = 80;
const PATIENCE_MS = 15_000;

/** A script that sets `shown` to a promise of the time by which a frame with such an element has been drawn. */
const watchFor = (selector) => `
  self.shown = new Promise((resolve, reject) => {
    const selector = ${JSON.stringify(selector)};
    if (document.querySelector(selector)) reject(new Error(selector + ' shows already.'));
    setTimeout(() => reject(new Error(selector + ' did not show.')), ${PATIENCE_MS});
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  undefined`;

const NOTE_ACTIONS = `
  for (const type of ['keydown', 'click'])
    addEventListener(type, ({ timeStamp }) => (self.acted = Date.now() - performance.now() + timeStamp), true)`;

/** `act` answers with the time at which it began. */
async function timeUntil(page, selector, act) {
  await page.evaluate(`${NOTE_ACTIONS}; ${watchFor(selector)}`);
  await page.waitForTimeout(PAUSE_MS);
  const began = await act();
  return (await page.evaluate('shown')) - began;
}

/** How long after a key an element shows. */
export function timeKey(page, key, selector) {
  return timeUntil(page, selector, () => page.keyboard.press(key).then(() => page.evaluate('acted')));
}

/** The same after a click, by a pointer that has come to rest on its target. */
export async function timeClick(target, selector) {
  const page = target.page();
  await target.hover();
  return timeUntil(page, selector, async () => {
    await page.mouse.down();
    await page.waitForTimeout(PRESS_MS);
    await page.mouse.up();
    return page.evaluate('acted');
  });
}

/** The same after a request is sent from outside the browser, as from a teammate's computer. */
export function timeRequest(page, send, selector) {
  return timeUntil(page, selector, async () => {
    const sent = Date.now();
    await send();
    return sent;
  });
}

/** How long each frame takes while an element is scrolled steadily. */
export function timeFrames(scroller, frameCount, pixelsAFrame) {
  return scroller.evaluate(
    async (element, [frames, step]) => {
      const nextFrame = () => new Promise(globalThis.requestAnimationFrame);
      const times = [await nextFrame()];
      while (times.length <= frames) {
        element.scrollTop += step;
        times.push(await nextFrame());
      }
      return times.slice(1).map((time, frame) => time - times[frame]);
    },
    [frameCount, pixelsAFrame],
  );
}

/** How long after its address is entered a screen shows an element. The whole app starts anew. */
export async function timeOpening(page, address, selector) {
  await page.goto('about:blank');
  const watching = await page.addInitScript(`if (self === top) { ${watchFor(selector)} }`);
  await page.goto(address, { waitUntil: 'commit' });
  const time = await page.evaluate('shown.then((time) => time - performance.timeOrigin)');
  await watching.dispose();
  return time;
}

/** Runs rounds that each give some named times, and answers with the median of each in whole milliseconds. */
export async function mediansOf(roundCount, timeRound) {
  const rounds = [];
  for (let round = 0; round < roundCount; round++) rounds.push(await timeRound(round));
  const timesOf = (name) => rounds.map((times) => times[name]);
  return Object.fromEntries(
    Object.keys(rounds[0]).map((name) => [name, Math.round(percentile(timesOf(name), 0.5))]),
  );
}
