// 50 editors make an edit a second each, over HTTP, and 200 watchers follow the log.
// Usage: npx tsx bench/teamwork/editors.mjs embedded|postgresql [SECONDS]

import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { request } from 'undici';
import { addMember, importLongIndex } from '../../test/support/team.ts';
import { spread } from '../support/figures.mjs';
import { withServer } from '../support/withServer.mjs';
import { arrivals, watch } from './watch.mjs';

const [database, seconds = 30] = process.argv.slice(2);
const [EDITORS, WATCHERS, WARM_UP_SECONDS] = [50, 200, 10];
const ARGUMENTS = '$page: ID!, $opId: ID, $baseSeq: Int';
const MOVE = `mutation (${ARGUMENTS}, $to: ID!) { edit: moveTopic(pageId: $page, parentPageId: $to, opId: $opId, baseSeq: $baseSeq) { seq } }`;
const RENAME = `mutation (${ARGUMENTS}, $to: String) { edit: renameTopic(pageId: $page, name: $to, opId: $opId, baseSeq: $baseSeq) { seq } }`;

async function edit({ origin, token }, query, variables) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const { body } = await request(`${origin}/graphql`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ query, variables }),
  });
  const { data, errors } = await body.json();
  if (errors) throw new Error(errors[0].message);
  return data.edit.seq;
}

await withServer(database, async ({ server, owner }) => {
  const { projectId, idOf } = await importLongIndex(owner);
  const editors = await Promise.all(
    Array.from({ length: EDITORS }, () => addMember(server, owner, projectId, 'EDITOR')),
  );
  let { seq: baseSeq } = await owner.read('project', projectId, 'seq');
  const { count, everywhere } = arrivals(WATCHERS);
  const sockets = await Promise.all(
    Array.from({ length: WATCHERS }, (_, index) =>
      watch(editors[index % EDITORS], { projectId, afterSeq: baseSeq }, count),
    ),
  );

  // Each edit comes at a random moment of its second, whether or not the one before has been answered.
  const length = EDITORS * (WARM_UP_SECONDS + Number(seconds));
  const moments = fc.sample(fc.noBias(fc.nat(999)), { seed: 1, numRuns: length });
  const times = await Promise.all(
    moments.map(async (moment, index) => {
      const [second, editor] = [Math.floor(index / EDITORS), index % EDITORS];
      await sleep(1000 * second + moment);
      const [query, to] =
        (second + editor) % 2 ? [MOVE, idOf(600 + (moment % 100))] : [RENAME, `Name ${index}`];
      const sent = performance.now();
      baseSeq = await edit(editors[editor], query, {
        page: idOf(editor * 10 + (second % 10)),
        to,
        opId: String(index),
        baseSeq,
      });
      return (await everywhere(baseSeq)) - sent;
    }),
  );
  console.log(
    `${database}: from sending an edit until all ${WATCHERS} watchers have it, ${spread(times.slice(EDITORS * WARM_UP_SECONDS))}`,
  );
  for (const socket of sockets) socket.terminate();
});
