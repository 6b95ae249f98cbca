import { execFile, execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { findProgram } from './findProgram.ts';

const DEBIAN_FOLDER = '/usr/lib/postgresql';
const NOBODY = 65534;

/** Starts a PostgreSQL of the tests' own, on a socket in a scratch folder. Undefined if none is installed. */
export function startPostgres() {
  const versions = fs.existsSync(DEBIAN_FOLDER) ? fs.readdirSync(DEBIAN_FOLDER) : [];
  const initdb = findProgram(
    ['initdb'],
    versions.map((version) => path.join(DEBIAN_FOLDER, version, 'bin')),
  );
  if (!initdb) return undefined;

  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'siteloom-postgres-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) fs.chownSync(folder, NOBODY, NOBODY);
  const data = path.join(folder, 'data');
  const call = (program: string, ...args: string[]) =>
    [
      path.join(path.dirname(fs.realpathSync(initdb)), program),
      ['-D', data, ...args],
      { cwd: folder, ...user },
    ] as const;
  const run = (program: string, ...args: string[]) => execFileSync(...call(program, ...args));

  run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
  // Far from the defaults that would hide a reliance on them.
  fs.appendFileSync(
    path.join(data, 'postgresql.conf'),
    `timezone = 'America/New_York'\ndatestyle = 'SQL, DMY'\n`,
  );
  const options = ['-l', path.join(folder, 'log'), '-o', `-k ${folder} -h '' -c max_connections=300`];
  run('pg_ctl', 'start', ...options);
  return {
    socketFolder: folder,
    url: `postgresql://postgres@localhost/postgres?host=${folder}`,
    /** "immediate" is a crash, which it then recovers from. */
    restart: (mode: 'fast' | 'immediate') =>
      promisify(execFile)(...call('pg_ctl', 'restart', '-m', mode, '-t', '300', ...options)),
    stop() {
      run('pg_ctl', 'stop', '-m', 'immediate');
      fs.rmSync(folder, { recursive: true });
    },
  };
}
