// Races the server's crawler, on both databases, against Crawlee's CheerioCrawler.
// Usage: npm install --prefix bench/crawling/crawlee && npx tsx bench/crawling/race.mjs [PAGES]
// Both get generated pages of 50 KB with 100 links on loopback, 16 requests at a time, and store each page and its links.
// Siteloom is a new server with rendering off, timed until the last page is stored, and queried ten times a second.

import fs from 'node:fs';
import { scratchFolder } from '../../test/support/startServer.ts';
import { percentile } from '../support/figures.mjs';
import { CONCURRENCY, crawlOnServer, withScript, withSite } from './crawlOnServer.mjs';

const PAGES = Number(process.argv[2] ?? 4000);
const rounded = (value) => Number(value.toFixed(1));

await withSite([PAGES], async (url) => {
  const folder = scratchFolder();
  const peer = await withScript(
    ['crawlee/crawl.mjs', `${url}/`, CONCURRENCY],
    { CRAWLEE_STORAGE_DIR: folder },
    JSON.parse,
  ).finally(() => fs.rmSync(folder, { recursive: true }));
  if (peer.pages !== PAGES) throw new Error(`Crawlee stored ${peer.pages} pages.`);
  const rows = { Crawlee: { 'pages a second': rounded(PAGES / peer.seconds) } };

  for (const database of ['embedded', 'postgresql']) {
    const samples = await crawlOnServer(database, url, PAGES, {
      everyMs: 100,
      isEnough: (samples) => samples.at(-1).state === 'DONE',
    });
    const { seconds } = samples.find(({ fetched }) => fetched === PAGES);
    const waits = samples.map(({ queryMs }) => queryMs);
    rows[database] = {
      'pages a second': rounded(PAGES / seconds),
      'times Crawlee': rounded(peer.seconds / seconds),
      'with the tree': rounded(peer.seconds / samples.at(-1).seconds),
      'query p95 ms': rounded(percentile(waits, 0.95)),
    };
  }
  console.table(rows);
});
