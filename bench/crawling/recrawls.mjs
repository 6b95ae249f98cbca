// Counts what goes wrong with the records of shops that change and fail at random, over many real crawls.
// Usage: npx tsx bench/crawling/recrawls.mjs [CRAWLS OF EACH SHOP] [SEED]...
// The first shop has a list that a script fills, so this needs Chromium.

import { simulateRecrawls } from '../../test/support/simulateRecrawls.ts';
import { withServer } from '../support/withServer.mjs';

const [crawls = 100, ...given] = process.argv.slice(2).map(Number);
const seeds = given.length > 0 ? given : Array.from({ length: 10 }, (_, index) => 20_011 + 104_729 * index);

await withServer('postgresql', async ({ owner }) => {
  const totals = {};
  async function simulate(some, hasScripts) {
    for (const seed of some) {
      const { wrong, met } = await simulateRecrawls(owner, { seed, crawls, hasScripts, onNote: console.log });
      for (const [name, count] of Object.entries({ crawls, ...met, ...wrong }))
        totals[name] = (totals[name] ?? 0) + count;
      console.error(`Seed ${seed} is done.`);
    }
  }
  // The shop with scripts mostly waits, for its browser and between retries.
  await Promise.all([simulate(seeds.slice(0, 1), true), simulate(seeds.slice(1), false)]);
  console.table(totals);
});
