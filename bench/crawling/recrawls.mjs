// Counts what goes wrong with the records of shops that change and fail at random, over many real crawls.
// Usage: npx tsx bench/crawling/recrawls.mjs [CRAWLS OF EACH SHOP] [SEED]...
// One of each shop's lists is filled by a script, so this needs Chromium.

import { simulateRecrawls } from '../../test/support/simulateRecrawls.ts';
import { withServer } from '../support/withServer.mjs';

const [crawls = 200, ...given] = process.argv.slice(2).map(Number);
const seeds = given.length > 0 ? given : [20_011, 31_337, 48_271, 65_537, 99_991];

await withServer('postgresql', async ({ owner }) => {
  const totals = { crawls: 0 };
  for (const seed of seeds) {
    const { wrong, met } = await simulateRecrawls(owner, {
      seed,
      crawls,
      hasScripts: true,
      onNote: console.log,
    });
    for (const [name, count] of Object.entries({ crawls, ...met, ...wrong }))
      totals[name] = (totals[name] ?? 0) + count;
    console.log(`Up to seed ${seed}:`, totals);
  }
});
