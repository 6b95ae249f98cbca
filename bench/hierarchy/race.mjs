// Races the whole inference against cheerio, which only reads each page's links and text. Build first.
// Usage: node bench/hierarchy/race.mjs FOLDER   (of sites, as fit.mjs takes them)

import { load } from 'cheerio/slim';
import { inferHierarchy } from '../../apps/api/dist/engine/index.js';
import { cost } from '../support/figures.mjs';
import { labelledSites } from '../support/labelledSites.mjs';

const ROUNDS = 2;

function readByHand({ html }) {
  const $ = load(html);
  const hrefs = Array.from($('a[href]'), ({ attribs }) => attribs.href);
  return hrefs.length + $('body').text().length;
}

const total = { ours: 0, cheerio: 0 };
for (const { site, pages } of labelledSites(process.argv[2])) {
  const ours = cost(() => inferHierarchy(pages), ROUNDS);
  const cheerio = cost(() => pages.forEach(readByHand), ROUNDS);
  console.log(`${site}, ${pages.length} pages: ${ours.toFixed(0)} ms, and cheerio ${cheerio.toFixed(0)} ms`);
  total.ours += ours;
  total.cheerio += cheerio;
}
console.log(`In all, ${(total.cheerio / total.ours).toFixed(2)}x cheerio's speed.`);
