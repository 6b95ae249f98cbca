// A server takes seconds to start and to warm up. So each of Vitest's processes keeps its own from one file to the next.

import fs from 'node:fs';
import path from 'node:path';
import { inject } from 'vitest';
import { createDatabase } from './programs.ts';
import { startServer } from './startServer.ts';
import { signUp } from './team.ts';

export interface Needs {
  onPostgres: boolean;
  /** For tests that look at the whole database, and so need a server that no other file has used. */
  unused?: boolean;
  /** A server with options or variables of its own is unused too. */
  args?: string[];
  env?: Record<string, string>;
}

const kept = new Map<string, Awaited<ReturnType<typeof start>>>();

async function start({ onPostgres, args, env }: Needs) {
  const runFolder = inject('runFolder');
  const data = fs.mkdtempSync(runFolder + path.sep);
  const databaseUrl = onPostgres ? await createDatabase() : '';
  const server = await startServer({ data, databaseUrl, args, env: { TMPDIR: runFolder, ...env } });
  return { server, owner: await signUp(server, server.joinCode!, 'Owner') };
}

/** A server that no other file is using, and its first account, which has no project. */
export async function borrowServer(needs: Needs) {
  const key = JSON.stringify(needs);
  const { server, owner } = kept.get(key) ?? (await start(needs));
  kept.delete(key);

  async function giveBack() {
    if (needs.unused || needs.args?.length || needs.env || server.log()) return void (await server.stop());
    const { nodes } = await owner.ask('{ projects(first: 1000) { nodes { id } } }');
    for (const { id } of nodes) await owner.call('deleteProject', { projectId: id }, '');
    await server.closeClients();
    kept.set(key, { server, owner: Object.assign(server.as(owner.token), { email: owner.email }) });
  }
  return { server, owner, giveBack };
}
