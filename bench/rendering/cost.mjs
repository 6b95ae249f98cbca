// What rendering costs `siteloom tree`, on a site that does not need it and on one that does.
// Usage: npx tsx bench/rendering/cost.mjs

import { execFile } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import { promisify } from 'node:util';
import { PROGRAM } from '../../test/support/startServer.ts';

const contentOf = (page) =>
  `<h1>Seed ${page}</h1><p>${'Seeds keep best in a cool, dry and dark place. '.repeat(20)}</p>` +
  [1, 2, 3, 4, 5].map((step) => `<a href="/seeds/${5 * page + step}">Seed ${5 * page + step}</a>`).join('');

const plain = (page) => `${contentOf(page)}<script>fetch('/ran')</script>`;
const scripted = (page) =>
  `<div id="root"></div><script>fetch('/ran').then(() => (root.innerHTML = '${contentOf(page)}'))</script>`;

for (const [site, pages, mode] of [
  [plain, 2000, 'never'],
  [plain, 2000, 'auto'],
  [scripted, 20, 'auto'],
]) {
  let renderings = 0;
  const server = http.createServer(({ url }, response) => {
    const page = /^\/seeds\/(\d+)$/.exec(url)?.[1];
    if (url === '/ran') renderings++;
    if (page) response.writeHead(200, { 'content-type': 'text/html' }).end(site(Number(page)));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/seeds/0`;
  const start = performance.now();
  const options = ['--render', mode, '--max-pages', pages, '--network', '127.0.0.0/8'];
  const { stdout } = await promisify(execFile)(process.execPath, [PROGRAM, 'tree', url, ...options]);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const found = stdout.trim().split('\n').length;
  console.log(`${site.name}, --render ${mode}: ${found} pages, ${renderings} rendered, ${seconds} s`);
  server.close().closeAllConnections();
}
