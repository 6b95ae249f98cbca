// 20 subscribers stop reading while about 20 MB of changes are due to each. Shows what that costs the server and the others.
// Usage: npx tsx bench/teamwork/stalled.mjs embedded|postgresql

import { importLongIndex } from '../../test/support/team.ts';
import { spread } from '../support/figures.mjs';
import { megabytesOf } from '../support/processes.mjs';
import { withServer } from '../support/withServer.mjs';
import { arrivals, watch } from './watch.mjs';

const [STALLED, EDITS] = [20, 500];
/** Makes each change about 45 KB long. */
const BULK = Array.from({ length: 190 }, (_, index) => `d${index}: description`).join(' ');

await withServer(process.argv[2], async ({ server, owner }) => {
  const { projectId, idOf } = await importLongIndex(owner);
  let { seq } = await owner.read('project', projectId, 'seq');
  const [prompt, late] = [arrivals(1), arrivals(STALLED)];
  const reader = await watch(owner, { projectId, afterSeq: seq, also: BULK }, prompt.count);

  async function edit(title) {
    const times = [];
    while (times.length < EDITS) {
      const sent = performance.now();
      ({ seq } = await owner.call('renameTopic', {
        pageId: idOf(0),
        name: String(times.length).padEnd(200, '.'),
      }));
      times.push((await prompt.everywhere(seq)) - sent);
    }
    console.log(
      `${title}: an edit reaches a reader in ${spread(times)}; the server holds ${megabytesOf(server.pid)} MB`,
    );
  }

  await edit('Warming up');
  await edit('None stalled');
  const stalled = await Promise.all(
    Array.from({ length: STALLED }, () => watch(owner, { projectId, afterSeq: seq, also: BULK }, late.count)),
  );
  for (const socket of stalled) socket.pause();
  await edit(`${STALLED} stalled`);
  for (const socket of stalled) socket.resume();
  await Promise.all(Array.from({ length: EDITS }, (_, back) => late.everywhere(seq - back)));
  console.log(`Once they read again, each got all ${EDITS} changes.`);
  for (const socket of [reader, ...stalled]) socket.terminate();
});
