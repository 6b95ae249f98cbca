// Counts what goes wrong with the records of a shop that changes and fails at random, over many real crawls.
// Usage: npx tsx bench/crawling/recrawls.mjs [CRAWLS] [SEED]

import { simulateRecrawls } from '../../test/support/simulateRecrawls.ts';
import { withServer } from '../support/withServer.mjs';

const [crawls = 1000, seed = 20_011] = process.argv.slice(2).map(Number);

await withServer('postgresql', async ({ owner }) => {
  const { wrong, ...counts } = await simulateRecrawls(owner, { seed, crawls });
  console.table({ crawls, ...counts, ...wrong });
});
