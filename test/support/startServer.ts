import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { copyBlankDatabase } from './blankDatabase.ts';
import { Client } from './Client.ts';

export const PROGRAM = path.resolve('apps/api/dist/cli/main.js');

export const scratchFolder = () => fs.mkdtempSync(path.join(os.tmpdir(), 'siteloom-test-'));

interface Options {
  /** By default a new folder, which `stop` deletes. */
  data?: string;
  databaseUrl?: string;
  args?: string[];
  env?: Record<string, string>;
  program?: string;
  command?: 'serve' | 'worker';
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;

/** Starts the built program as a user would. It can fetch from loopback only. If it ends, its message is thrown. */
export async function startServer({
  data,
  databaseUrl = '',
  args = [],
  env,
  program = PROGRAM,
  command = 'serve',
}: Options = {}) {
  const folder = data ?? scratchFolder();
  if (!databaseUrl && program === PROGRAM) copyBlankDatabase(folder);
  const nodeOptions = [process.env.NODE_OPTIONS, env?.NODE_OPTIONS];
  const child = spawn(
    process.execPath,
    [program, command, '--port', '0', '--data', folder, '--network', '127.0.0.0/8', ...args],
    {
      env: {
        ...process.env,
        SERVER_STARTED_BY: String(process.pid),
        DATABASE_URL: databaseUrl,
        ...env,
        NODE_OPTIONS: nodeOptions.join(' '),
      },
      cwd: os.tmpdir(),
      detached: true,
    },
  );
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  const ended = once(child, 'close');
  const [printed] = await Promise.race([once(child.stdout, 'data'), ended]);
  if (child.exitCode !== null || child.signalCode !== null) throw new Error(log.trim());
  child.stdout.resume();

  const origin = /http:\/\/[\d.]+:\d+/.exec(String(printed))![0];
  const joinUrl = /\S+\/join#\S+/.exec(String(printed))?.[0];
  const clients: Client[] = [];
  const as = (token?: string) => clients[clients.push(new Client(origin, token)) - 1];
  const closeClients = () => Promise.all(clients.splice(0).map((client) => client.close()));
  const end = async (pid: number, signal: NodeJS.Signals) => {
    await closeClients();
    if (child.exitCode === null && child.signalCode === null) process.kill(pid, signal);
    return (await ended)[0];
  };

  return {
    origin,
    /** The link that makes the first account, and its code. */
    joinUrl,
    joinCode: joinUrl?.split('#')[1],
    pid: child.pid!,
    data: folder,
    databaseUrl,
    log: () => log,
    /** Its exit code, once it has ended. */
    ended: ended.then(([code]) => code),
    /** A client of the API, which is a stranger if it has no token. */
    as,
    closeClients,
    /** Kills the server and, unless told not to, its database's process too. */
    kill: ({ group = true } = {}) => end(group ? -child.pid! : child.pid!, 'SIGKILL'),
    /** Answers with the exit code. */
    async stop() {
      const code = await end(child.pid!, 'SIGTERM');
      if (!data) fs.rmSync(folder, { recursive: true, force: true });
      return code;
    },
  };
}

/** Runs a command of the built program to its end, and answers with all that it printed. If it fails, that is thrown. */
export async function runCommand(args: string[], { databaseUrl = '' } = {}) {
  const env = { ...process.env, DATABASE_URL: databaseUrl };
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [PROGRAM, ...args], { env });
  return stdout + stderr;
}
