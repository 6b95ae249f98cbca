// Times inference on a made-up shop of 100,000 pages and about 5 million links, from stored summaries.
// Usage: node bench/hierarchy/scale.mjs [METHOD]

import { performance } from 'node:perf_hooks';
import { inferFromSummaries, summarizePage } from '../../apps/api/dist/engine/hierarchy/index.js';

const PAGES = 100_000;
const CHILDREN = 20;
const RELATED = 10;
const WORDS = 300;
const VOCABULARY = 20_000;

let seed = 1;
/** Park and Miller's generator, so that every run has the same site. */
function randomBelow(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const urlOf = (page) => `https://shop.example/catalogue?id=${page}`;
const parentOf = (page) => Math.floor((page - 1) / CHILDREN);
const childrenOf = (page) => times(CHILDREN, (i) => page * CHILDREN + i + 1).filter((child) => child < PAGES);
const listOf = (kind, pages) =>
  `<ul class="${kind}">${pages.map((page) => `<li><a href="${urlOf(page)}">Item</a></li>`).join('')}</ul>`;

/** No breadcrumbs and no folders: a main menu, a menu of siblings, the children, and random related pages. */
function htmlOf(page) {
  const siblings = page === 0 ? [] : childrenOf(parentOf(page));
  return `<title>Item ${page}</title>
    <nav>${listOf('menu', childrenOf(0))}${listOf('siblings', siblings)}</nav>
    <p>${times(WORDS, () => `w${randomBelow(VOCABULARY)}`).join(' ')}</p>
    ${listOf('children', childrenOf(page))}${listOf(
      'related',
      times(RELATED, () => randomBelow(PAGES)),
    )}`;
}

const stored = (summary) => JSON.parse(JSON.stringify(summary));
const summaries = times(PAGES, (page) => stored(summarizePage({ url: urlOf(page), html: htmlOf(page) })));

const start = performance.now();
const topics = inferFromSummaries(summaries, { method: process.argv[2] });
console.table({
  pages: PAGES,
  links: summaries.reduce((sum, { links }) => sum + links.length, 0),
  seconds: Math.round((performance.now() - start) / 100) / 10,
  'peak memory, MB': Math.round(process.resourceUsage().maxRSS / 1024),
  'right parents': topics.filter(({ parent }, page) => parent === urlOf(parentOf(page))).length,
});
