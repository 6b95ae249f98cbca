// What it costs to crawl a site again and again: in versions, in the size of the data folder, and in time.
// Usage: npx tsx bench/crawling/repeats.mjs token|clock [CRAWLS [PAGES]]
// Each page has a hidden token that is always new. With "clock", its footer also tells the time.

import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { performance } from 'node:perf_hooks';
import { openDatabase } from '../../apps/api/src/database/openDatabase.ts';
import { pruneOld } from '../../apps/api/src/workspace/projects/pruning.ts';
import { catalogueProject, serveCatalogue, settled } from '../../test/support/catalogue.ts';
import { times } from '../support/times.mjs';
import { withServer } from '../support/withServer.mjs';

const [mode, ...sizes] = process.argv.slice(2);
const [crawls = 30, pages = 45] = sizes.map(Number);
const TERMS = times(400, (index) => `<p class="term">Term ${index} of <b>sale</b>: ${randomUUID()}</p>`).join(
  '',
);

const site = await serveCatalogue({
  pages,
  extra: () =>
    `${TERMS}<input type="hidden" name="key" value="${randomUUID()}">${mode === 'clock' ? new Date().toISOString() : ''}`,
});

await withServer('embedded', async ({ server, owner }) => {
  const { projectId, ruleId } = await catalogueProject(owner, site);
  await owner.finish('runRule', { ruleId });
  const database = await openDatabase({ dataFolder: server.data, beside: true });
  const megabytes = (...options) => parseInt(execFileSync('du', ['-sm', ...options, server.data]));
  const measure = async () => ({
    versions: await database.prisma.pageVersion.count(),
    jobs: await database.prisma.job.count(),
    'folder, MB': megabytes(),
    'without its log, MB': megabytes('--exclude=pg_wal'),
  });
  const rows = { 0: await measure() };
  for (let crawl = 1; crawl <= crawls; crawl++) {
    const start = performance.now();
    await owner.finish('startCrawl', { projectId, ...site.crawl });
    const ms = Math.round(performance.now() - start);
    await settled(owner, projectId);
    if (crawl % 10 === 0 || crawl === crawls) rows[crawl] = { ...(await measure()), ms };
  }
  await pruneOld(database, { ageMs: 0, jobs: 200, versions: 2 });
  console.table({ ...rows, 'pruned, as a day later': await measure() });
  await database.close();
});
site.close();
