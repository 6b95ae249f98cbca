// Serves the app while it is being worked on: the server restarts, and the browser updates, as files change.
// Arguments are those of `siteloom serve`.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';

async function freePort() {
  const server = net.createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return String(port);
}

const webPort = await freePort();
const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1', WEB_APP_URL: `http://127.0.0.1:${webPort}` };
const node = (...args) => spawn(process.execPath, args, { env, stdio: ['ignore', 'inherit', 'inherit'] });
const generateWebTypes = () => node('scripts/generateWebTypes.mjs');

// The watcher writes over the build, which therefore no longer matches its stamp.
fs.rmSync('apps/api/dist/.built.json');
await once(generateWebTypes(), 'exit');
const watchers = [
  fs.watch('schema.graphql', generateWebTypes),
  fs.watch(
    'apps/web/src',
    { recursive: true },
    (_event, file) => file?.endsWith('.graphql') && generateWebTypes(),
  ),
];
const children = [
  node('node_modules/typescript/bin/tsc', '-p', 'apps/api', '--watch', '--preserveWatchOutput'),
  // Its greeting would name its own port, where there is no API.
  spawn(
    process.execPath,
    ['node_modules/next/dist/bin/next', 'dev', 'apps/web', '-H', '127.0.0.1', '-p', webPort],
    { env, stdio: ['ignore', 'ignore', 'inherit'] },
  ),
  node(
    '--watch-path=apps/api/dist',
    '--watch-preserve-output',
    'scripts/devServer.mjs',
    ...process.argv.slice(2),
  ),
];

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    for (const watcher of watchers) watcher.close();
    for (const child of children) child.kill();
  });
}
