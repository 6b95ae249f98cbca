// What a page costs PostgreSQL and a worker: processor time, transactions, log and disk. Linux only.
// Usage: npx tsx bench/operations/capacity.mjs [PAGES]

import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { importRule, serveCatalogue, settled } from '../../test/support/catalogue.ts';
import { runCommand } from '../../test/support/startServer.ts';
import { createProject } from '../../test/support/team.ts';
import { processorMsOf } from '../support/processes.mjs';
import { withServer } from '../support/withServer.mjs';
import { filling } from './filling.mjs';

const HOSTS = 4;
const pages = Number(process.argv[2] ?? 4000);
/** PostgreSQL's connections report their counts within this time of falling idle. */
const REPORTING_MS = 11_000;

await withServer('postgresql', async ({ server, owner, databaseUrl }) => {
  const database = new pg.Client(databaseUrl);
  await database.connect();
  const { data_directory: folder } = (await database.query('SHOW data_directory')).rows[0];
  const postmaster = parseInt(fs.readFileSync(path.join(folder, 'postmaster.pid'), 'utf8'));
  async function counters() {
    await sleep(REPORTING_MS);
    const { rows } = await database.query(`
      SELECT xact_commit AS transactions, tup_inserted + tup_updated + tup_deleted AS "rows written",
        pg_current_wal_lsn() - '0/0' AS "log bytes", pg_database_size(datname) AS "stored bytes"
      FROM pg_stat_database WHERE datname = current_database()`);
    return { 'database ms': processorMsOf(postmaster), 'Siteloom ms': processorMsOf(server.pid), ...rows[0] };
  }
  const perPage = {};
  let before = await counters();
  async function measure(name, work) {
    await work();
    await settled(owner, projectId);
    const after = await counters();
    const each = ([key, value]) => [key, Number(((value - before[key]) / pages).toPrecision(3))];
    perPage[name] = Object.fromEntries(Object.entries(after).map(each));
    before = after;
  }

  const site = await serveCatalogue({ hosts: HOSTS, pages: pages / HOSTS, extra: filling });
  const projectId = await createProject(owner);
  await measure('crawl', () => owner.finish('startCrawl', { projectId, ...site.crawl }));
  await measure('crawl, unchanged', () => owner.finish('startCrawl', { projectId, ...site.crawl }));
  await measure('run', async () =>
    owner.finish('runRule', { ruleId: await importRule(owner, projectId, site.rule()) }),
  );
  const backup = path.join(server.data, 'backup');
  await measure('backup', () => runCommand(['backup', backup], { databaseUrl }));
  console.log(`For each of ${pages} pages of ${filling(0, 0).length} bytes, with five records:`);
  console.table(perPage);
  console.log(`The backup has ${Math.round(fs.statSync(backup).size / pages)} bytes a page.`);
  site.close();
  await database.end();
});
