// Times queries, downloads and the grid on many records.
// Usage: npx tsx bench/records/scale.mjs embedded RECORDS, or postgresql RECORDS [COPIES of each]

import { withServer } from '../support/withServer.mjs';
import { copyRecords } from './copyRecords.mjs';
import { countStatements } from './countStatements.mjs';
import { timeDownloads } from './timeDownloads.mjs';
import { timeGrid } from './timeGrid.mjs';
import { timeQueries } from './timeQueries.mjs';
import { withRecords } from './withRecords.mjs';

const [database, extracted, copies = 1] = process.argv.slice(2);
const count = extracted * copies;

await withServer(database, async ({ server, owner, databaseUrl }) => {
  const dataset = await withRecords(owner, Number(extracted));
  if (copies > 1) await copyRecords(databaseUrl, dataset.ruleId, copies);
  await timeQueries(owner, dataset, count);
  await timeDownloads(owner, dataset, count, server.pid);
  await timeGrid({ server, owner }, dataset, count);
  if (databaseUrl) await countStatements(owner, dataset, databaseUrl);
});
