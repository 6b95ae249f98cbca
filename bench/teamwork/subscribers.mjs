// Races Siteloom against stock graphql-ws, each with 10,000 subscribers on sockets of their own.
// Usage: npx tsx bench/teamwork/subscribers.mjs embedded|postgresql [SUBSCRIBERS]

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { mutationOf } from '../../test/support/Client.ts';
import { importLongIndex } from '../../test/support/team.ts';
import { spread } from '../support/figures.mjs';
import { megabytesOf } from '../support/processes.mjs';
import { withServer } from '../support/withServer.mjs';
import { arrivals, watch } from './watch.mjs';

const [database, subscribers = 10_000] = process.argv.slice(2);
const [AT_ONCE, WARM_UP, SINGLES, BURST] = [100, 3, 20, 20];

async function measure(name, pid, account, { projectId, pageId }) {
  const editor = createClient({
    url: `${account.origin.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${account.token}` },
    lazy: false,
  });
  const query = mutationOf('renameTopic', { pageId, name: 'Ferns' }, 'seq');
  const edit = async () => (await editor.iterate({ query }).next()).value.data.renameTopic.seq;
  const afterSeq = await edit();
  const { count, everywhere } = arrivals(Number(subscribers));
  const sockets = [];
  while (sockets.length < subscribers) {
    const length = Math.min(AT_ONCE, subscribers - sockets.length);
    sockets.push(
      ...(await Promise.all(Array.from({ length }, () => watch(account, { projectId, afterSeq }, count)))),
    );
  }

  async function timeOf(length) {
    const start = performance.now();
    const seqs = await Promise.all(Array.from({ length }, edit));
    return (await everywhere(Math.max(...seqs))) - start;
  }
  const times = [];
  while (times.length < WARM_UP + SINGLES) times.push(await timeOf(1));
  const rate = (1000 * BURST * subscribers) / (await timeOf(BURST));
  console.log(
    `${name}: one change reaches all in ${spread(times.slice(WARM_UP))}; ${BURST} at once, ${rate.toFixed(0)} deliveries a second; ${megabytesOf(pid)} MB`,
  );
  for (const socket of sockets) socket.terminate();
  await editor.dispose();
  return rate;
}

let scene;
const ours = await withServer(database, async ({ server, owner }) => {
  const { projectId, idOf } = await importLongIndex(owner);
  scene = { projectId, pageId: idOf(0) };
  return measure('Siteloom', server.pid, owner, scene);
});

const stock = fork(new URL('stockServer.mjs', import.meta.url), {
  execArgv: [],
  env: { NODE_ENV: 'production' },
});
const [port] = await once(stock, 'message');
const theirs = await measure('graphql-ws', stock.pid, { origin: `http://127.0.0.1:${port}` }, scene);
stock.disconnect();
console.log(`Ratio of deliveries a second: ${(ours / theirs).toFixed(1)}`);
