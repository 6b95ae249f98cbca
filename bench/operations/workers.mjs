// Crawls slow hosts with one worker and then with two, each on a new project of one PostgreSQL.
// Usage: npx tsx bench/operations/workers.mjs [PAGES_A_HOST] [LATENCY_MS]

import { setTimeout as sleep } from 'node:timers/promises';
import { serveCatalogue, settled } from '../../test/support/catalogue.ts';
import { startServer } from '../../test/support/startServer.ts';
import { createProject } from '../../test/support/team.ts';
import { withServer } from '../support/withServer.mjs';

const [pages = 160, latency = 500] = process.argv.slice(2).map(Number);
const HOSTS = 8;

async function crawl(owner, options) {
  const site = await serveCatalogue({ hosts: HOSTS, ...options });
  const projectId = await createProject(owner);
  const began = performance.now();
  const { detail } = await owner.finish('startCrawl', { projectId, ...site.crawl });
  const seconds = (performance.now() - began) / 1000;
  await settled(owner, projectId).finally(site.close);
  return { seconds, detail };
}

await withServer(
  'postgresql',
  async ({ owner, databaseUrl }) => {
    const workers = [];
    const times = [];
    try {
      while (workers.length < 2) {
        workers.push(await startServer({ command: 'worker', databaseUrl }));
        // Unmeasured, so that each worker has started its threads.
        await crawl(owner, { pages: 9, before: () => sleep(latency) });
        const { seconds, detail } = await crawl(owner, { pages, before: () => sleep(latency) });
        console.log(`${workers.length} at work: ${seconds.toFixed(1)} s. ${detail}`);
        times.push(seconds);
      }
      console.log(`Two workers take ${(times[1] / times[0]).toFixed(2)} of the time of one.`);
    } finally {
      await Promise.all(workers.map((worker) => worker.stop()));
    }
  },
  { args: ['--jobs', 'workers'] },
);
