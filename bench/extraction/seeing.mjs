// The share of a page's texts on which the engine and Chromium agree whether they are on the screen, and struck out.
// npx tsx bench/extraction/seeing.mjs FOLDER...   Each holds a file of JSON Lines for each site. DIFFERENCES=1 lists them.

import { chromium } from 'playwright-core';
import { findBrowser } from '../../apps/api/src/sources/browser/findBrowser.ts';
import { DESKTOP_WINDOW, seenInChromium } from '../../test/support/seenInChromium.ts';
import { labelledSites } from '../support/labelledSites.mjs';

const PAGES_A_SITE = 2;

const browser = await chromium.launch({ executablePath: findBrowser() });
const tab = await browser.newPage({ viewport: DESKTOP_WINDOW });
// tsx wraps named functions in this, also those that are sent to the page.
await tab.addInitScript('globalThis.__name = (own) => own');
const totals = {
  pages: 0,
  texts: 0,
  hiddenInChromium: 0,
  wronglyShown: 0,
  wronglyHidden: 0,
  struckDiffers: 0,
};
for (const { site, pages } of process.argv.slice(2).flatMap((folder) => [...labelledSites(folder)])) {
  for (const { html } of pages.slice(0, PAGES_A_SITE)) {
    totals.pages++;
    for (const { text, engine, chromium: oracle } of await seenInChromium(tab, html)) {
      totals.texts++;
      if (!oracle.shown) totals.hiddenInChromium++;
      const fault = faultOf(engine, oracle);
      if (fault) totals[fault]++;
      if (fault && process.env.DIFFERENCES) console.log(site, fault, text.slice(0, 60));
    }
  }
}
await browser.close();
const differing = totals.wronglyShown + totals.wronglyHidden + totals.struckDiffers;
console.log({ ...totals, agreement: Number((1 - differing / totals.texts).toFixed(4)) });

function faultOf(engine, oracle) {
  if (engine.shown !== oracle.shown) return engine.shown ? 'wronglyShown' : 'wronglyHidden';
  return engine.shown && engine.struck !== oracle.struck ? 'struckDiffers' : undefined;
}
