// The embedded database's own process. Arguments: the data folder, and the socket to listen on.

import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { lockFolder } from './lockFolder.ts';
import { openDurably } from './openDurably.ts';
import { repeatWithPauses } from './repeatWithPauses.ts';
import { SharedSession } from './SharedSession.ts';
import { noteSocketFolder } from './socketFolder.ts';

export type Report = { ready: true } | { ready: false; cause: string };

/** PGlite has no background workers, so nothing else reclaims dead rows or gathers statistics. */
const VACUUM_PAUSE_MS = Number(process.env.SITELOOM_VACUUM_SECONDS || 300) * 1000;

const [dataFolder, socketPath] = process.argv.slice(2);
const parentGone = once(process, 'disconnect');
// Ctrl+C reaches this process too, but the server still has writes to finish. It says when to stop.
process.on('SIGINT', () => {}).on('SIGTERM', () => {});
process.umask(0o077);

function report(message: Report): void {
  if (process.connected) process.send?.(message);
}

async function start(): Promise<() => Promise<void>> {
  const folder = path.join(dataFolder, 'database');
  fs.mkdirSync(dataFolder, { recursive: true });
  await lockFolder(dataFolder);
  await noteSocketFolder(dataFolder, path.dirname(socketPath));
  const database = await openDurably(folder);
  fs.chmodSync(folder, 0o700);
  await database.exec(`SET TIME ZONE 'UTC'`);

  const session = new SharedSession(database);
  const sockets = new Set<net.Socket>();
  const server = net.createServer((socket) => {
    sockets.add(socket);
    void session.serve(socket).then(() => sockets.delete(socket));
  });
  await once(server.listen(socketPath), 'listening');
  const stopVacuuming = repeatWithPauses(VACUUM_PAUSE_MS, () =>
    session.betweenTransactions(() => database.exec('VACUUM (ANALYZE)')),
  );

  return () => {
    stopVacuuming();
    server.close();
    for (const socket of sockets) socket.destroy();
    return session.betweenTransactions(() => database.close());
  };
}

const stop = await start().catch((error: Error) => report({ ready: false, cause: error.message }));
if (stop) report({ ready: true });
await parentGone;
await stop?.();
fs.rmSync(path.dirname(socketPath), { recursive: true, force: true });
process.exit();
