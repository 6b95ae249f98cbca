// The two ways to run Siteloom, each with the things that can be done to it.

import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { startPostgres } from '../support/startPostgres.ts';
import { scratchFolder, startServer, type TestServer } from '../support/startServer.ts';

export interface Fleet {
  /** The servers that are up now. */
  servers: Set<TestServer>;
  /** The size of the site that is crawled and run on. */
  pagesOnAHost: number;
  faults: Record<string, Fault>;
  stop(): Promise<void>;
}

interface Fault {
  /** How many of a job's attempts it may end. */
  hits: number;
  /** Mends what it has broken before it returns. `pick` is a seeded 0 or 1. */
  inflict(pick: number): Promise<unknown>;
}

/** Time for the requests that have just set out to reach a server, which is then killed with them in hand. */
const SETTING_OUT_MS = 20;
const FULL_MS = 2000;

/** Two API nodes and two workers, on a PostgreSQL of their own. */
export async function startCluster(env = {}): Promise<Fleet> {
  const postgres = startPostgres()!;
  const options = { databaseUrl: postgres.url, data: scratchFolder(), env };
  const startApi = () => startServer({ ...options, args: ['--jobs', 'workers'] });
  const startWorker = () => startServer({ ...options, command: 'worker' });
  const [apis, workers] = await Promise.all(
    [startApi, startWorker].map(async (start) => new Set(await Promise.all([start(), start()]))),
  );

  async function replace(nodes: Set<TestServer>, pick: number, start: () => Promise<TestServer>) {
    const node = [...nodes][pick];
    if (!nodes.delete(node)) throw new Error('A node is missing.');
    await sleep(SETTING_OUT_MS);
    process.kill(node.pid, 'SIGKILL');
    await node.ended;
    nodes.add(await start());
  }

  async function cutListeners() {
    const client = new pg.Client(postgres.url);
    await client.connect();
    const cut = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query LIKE 'LISTEN%'`;
    while ((await client.query(cut)).rowCount === 0) await sleep(100);
    await client.end();
  }

  return {
    servers: apis,
    // Enough for a run to be shared among workers.
    pagesOnAHost: 90,
    faults: {
      'kill an API node': { hits: 0, inflict: (pick) => replace(apis, pick, startApi) },
      'kill a worker': { hits: 1, inflict: (pick) => replace(workers, pick, startWorker) },
      'restart PostgreSQL': { hits: 1, inflict: (pick) => postgres.restart(pick ? 'fast' : 'immediate') },
      'cut LISTEN': { hits: 0, inflict: cutListeners },
    },
    async stop() {
      const nodes = [...apis, ...workers];
      const codes = await Promise.all(nodes.map((node) => node.stop()));
      postgres.stop();
      fs.rmSync(options.data, { recursive: true });
      const fallen = nodes.find((_, index) => codes[index] !== 0);
      if (fallen)
        throw new Error(`A node ended by itself, or did not stop cleanly:\n${fallen.log().slice(-3000)}`);
    },
  };
}

/** One server on the embedded database, which is started again whenever it ends, as a service manager would. Linux only. */
export async function startSingle(env = {}): Promise<Fleet> {
  const data = scratchFolder();
  // Root can make a small disk of its own. Anyone can limit the size of a process's files.
  const hasOwnDisk = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=1g', 'siteloom', data]).status === 0;
  const servers = new Set<TestServer>();
  let server: TestServer;
  async function start() {
    const started = await startServer({ data, env });
    servers.add((server = started));
    void started.ended.then(() => servers.delete(started));
  }
  const databasePid = () =>
    Number(fs.readFileSync(`/proc/${server.pid}/task/${server.pid}/children`, 'utf8'));

  async function kill(pid: number) {
    servers.delete(server);
    await sleep(SETTING_OUT_MS);
    process.kill(pid, 'SIGKILL');
    await server.ended;
    await start();
  }

  async function fillDisk() {
    const ballast = path.join(data, 'ballast');
    const { bavail, bsize } = fs.statfsSync(data);
    spawnSync('fallocate', ['-l', String(bavail * bsize), ballast]);
    // It no longer fits if the database has written meanwhile.
    if (fs.statSync(ballast).size === 0) return fillDisk();
    await sleep(FULL_MS);
    fs.rmSync(ballast);
    await restartIfEnded();
  }

  async function refuseWrites() {
    const pid = String(databasePid());
    execFileSync('prlimit', ['--pid', pid, '--fsize=0:']);
    await sleep(FULL_MS);
    // If the database has ended meanwhile, so has its server, and the id is no longer ours.
    if (servers.has(server)) spawnSync('prlimit', ['--pid', pid, '--fsize=unlimited:']);
    await restartIfEnded();
  }

  async function restartIfEnded() {
    while (servers.has(server)) {
      const answer = await server
        .as()
        .get('/readyz')
        .catch(() => undefined);
      if (answer?.ok) return;
      await Promise.race([server.ended, sleep(5000)]);
    }
    await start();
  }

  await start();
  return {
    servers,
    pagesOnAHost: 20,
    faults: {
      'kill both': { hits: 1, inflict: () => kill(-server.pid) },
      'kill one': { hits: 1, inflict: (pick) => kill(pick ? server.pid : databasePid()) },
      'refuse writes': { hits: 2, inflict: refuseWrites },
      ...(hasOwnDisk && { 'fill the disk': { hits: 2, inflict: fillDisk } }),
    },
    async stop() {
      await server.stop();
      if (hasOwnDisk) execFileSync('umount', [data]);
      fs.rmSync(data, { recursive: true });
    },
  };
}
