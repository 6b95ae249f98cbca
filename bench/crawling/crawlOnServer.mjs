// What both measurements share: the site, and a crawl of it through a new server.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { createProject } from '../../test/support/team.ts';
import { childrenOf, megabytesOf } from '../support/processes.mjs';
import { withServer } from '../support/withServer.mjs';

export const CONCURRENCY = 16;

/** Runs a script beside this one until `use`, which is given what it first prints, has ended. */
export async function withScript([script, ...args], env, use) {
  const child = spawn(process.execPath, [path.resolve(import.meta.dirname, script), ...args], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'close');
  try {
    const [printed] = await Promise.race([once(child.stdout, 'data'), ended]);
    return await use(String(printed).trim());
  } finally {
    child.kill();
    await ended;
  }
}

export const withSite = (sizes, use) => withScript(['site.mjs', ...sizes], {}, use);

/** Asks how the crawl stands until its samples are enough. Each has the time that its own query took. */
export function crawlOnServer(database, url, pages, { everyMs, isEnough }) {
  return withServer(database, async ({ server, owner }) => {
    const projectId = await createProject(owner);
    const settings = { concurrency: CONCURRENCY, render: Symbol('NEVER') };
    const start = performance.now();
    const job = await owner.call('startCrawl', { projectId, url, maxPages: pages, settings }, 'id');
    for (const samples = []; ; await sleep(everyMs)) {
      const asked = performance.now();
      const { state, error, crawl } = await owner.read(
        'job',
        job.id,
        'state error crawl { counts { fetched } }',
      );
      const [now, { fetched }] = [performance.now(), crawl.counts];
      if (error) throw new Error(error);
      samples.push({
        seconds: (now - start) / 1000,
        queryMs: now - asked,
        state,
        fetched,
        ...memoryOf(server.pid),
      });
      if (state === 'DONE' && fetched < pages) throw new Error(`Only ${fetched} pages were stored.`);
      if (isEnough(samples)) return samples;
    }
  });
}

function memoryOf(server) {
  const [embedded] = childrenOf(server);
  return { serverMb: megabytesOf(server), databaseMb: embedded ? megabytesOf(embedded) : 0 };
}
