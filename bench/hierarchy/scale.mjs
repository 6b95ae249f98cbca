// Times inference on a made-up shop of 100,000 pages and about 5 million links, from stored summaries.
// Usage: node bench/hierarchy/scale.mjs [METHOD]

import { inferFromSummaries, summarizePage } from '../../apps/api/dist/engine/hierarchy/index.js';
import { times } from '../support/times.mjs';
import { htmlOf, PAGES, parentOf, urlOf } from './madeUpShop.mjs';

const stored = (summary) => JSON.parse(JSON.stringify(summary));
const summaries = times(PAGES, (page) => stored(summarizePage({ url: urlOf(page), html: htmlOf(page) })));

const start = process.cpuUsage();
const topics = inferFromSummaries(summaries, { method: process.argv[2] });
const { user, system } = process.cpuUsage(start);
console.table({
  pages: PAGES,
  links: summaries.reduce((sum, { links }) => sum + links.length, 0),
  'CPU seconds': Math.round((user + system) / 1e6),
  'peak memory, MB': Math.round(process.resourceUsage().maxRSS / 1024),
  'right parents': topics.filter(({ parent }, page) => parent === urlOf(parentOf(page))).length,
});
