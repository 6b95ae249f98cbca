// Imports pages of 50 KB as JSON Lines and as single files, exports them as WARC, and imports that again.
// Usage: npx tsx bench/imports/roundTrip.mjs embedded|postgresql PAGES

import { Buffer } from 'node:buffer';
import { performance } from 'node:perf_hooks';
import { fetch } from 'undici';
import { createProject } from '../../test/support/team.ts';
import { withSite } from '../crawling/crawlOnServer.mjs';
import { megabytesOf } from '../support/processes.mjs';
import { sendFiles } from '../support/sendFiles.mjs';
import { withServer } from '../support/withServer.mjs';

const [database, count] = [process.argv[2], Number(process.argv[3])];

const pages = await withSite([count], async (origin) => {
  const fetched = [];
  for (let page = 0; page < count; page++) {
    const url = page === 0 ? `${origin}/` : `${origin}/story/${page}`;
    fetched.push({ url, html: await (await fetch(url)).text() });
  }
  return fetched;
});

await withServer(database, async ({ server, owner }) => {
  async function measure(name, work) {
    const start = performance.now();
    const result = await work();
    const rate = (1000 * count) / (performance.now() - start);
    console.log(`${name}: ${rate.toFixed(0)} pages a second, server at ${megabytesOf(server.pid)} MB`);
    return result;
  }

  const whole = (path, body) => (jobId) =>
    fetch(`${server.origin}/files/uploads/${jobId}?path=${path}`, {
      method: 'PUT',
      headers: { authorization: `Bearer ${owner.token}` },
      body,
    });

  async function upload(send) {
    const projectId = await createProject(owner);
    const { id: jobId } = await owner.call('startUpload', { projectId }, 'id');
    await send(jobId);
    const { detail } = await owner.finish('finishUpload', { jobId });
    if (detail !== `Stored ${count.toLocaleString('en')} pages.`) throw new Error(detail);
    return projectId;
  }

  /** An import starts a search for datasets, which would slow the next measurement. */
  async function cancelJobs(projectId) {
    const { jobs } = await owner.read('project', projectId, 'jobs { nodes { id state } }');
    for (const { id, state } of jobs.nodes) {
      if (state === 'QUEUED' || state === 'RUNNING') await owner.call('cancelJob', { jobId: id }, 'id');
    }
    return projectId;
  }

  const importing = (name, send) => measure(name, () => upload(send)).then(cancelJobs);
  const lines = Buffer.concat(pages.map((page) => Buffer.from(`${JSON.stringify(page)}\n`)));
  const projectId = await importing('JSON Lines in', whole('pages.jsonl', lines));
  const { warcUrl } = await owner.read('project', projectId, 'warcUrl');
  const warc = await measure('WARC out', async () => (await owner.get(warcUrl)).arrayBuffer());
  await importing('WARC in', whole('pages.warc.gz', warc));
  const files = pages.map(({ html }, index) => ({ path: `${index}.html`, text: html }));
  await importing('Files in', (jobId) => sendFiles(owner, jobId, files));
});
