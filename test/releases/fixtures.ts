// What a release leaves for all later ones to open: its embedded database, a backup of it, a rule file with a page,
// and what it read from them.

import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { readMigrations } from '../../apps/api/dist/database/migrations.js';
import { openBookshop } from '../support/bookshop.ts';
import { settled } from '../support/catalogue.ts';
import type { Client } from '../support/Client.ts';
import { runCommand, scratchFolder, startServer } from '../support/startServer.ts';
import { addMember, PASSWORD, signUp } from '../support/team.ts';

export const RELEASES = import.meta.dirname;
export const THIS_RELEASE = JSON.parse(fs.readFileSync('package.json', 'utf8')).version;

export async function writeFixtures(folder: string) {
  const at = (name: string) => path.join(folder, name);
  const data = scratchFolder();
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
  const server = await startServer({ data });
  try {
    const owner = await signUp(server, server.joinCode!, 'owner');
    const { site, projectId, pages, ruleId, slotIds } = await openBookshop(owner);
    await owner.finish('runRule', { ruleId });
    await settled(owner, projectId).finally(site.close);
    const editor = await addMember(server, owner, projectId, 'EDITOR');
    const [record] = (await owner.read('rule', ruleId, 'records { nodes { id } }')).records.nodes;
    await editor.call('overrideValue', {
      recordId: record.id,
      slot: 'title',
      texts: ['Amber Road, revised'],
    });
    await editor.call('commentOnSlot', { slotId: slotIds.price, text: 'Does this include tax?' });
    await owner.call('moveTopic', { pageId: pages['/travel/'].id, parentPageId: pages['/fiction/'].id });

    fs.writeFileSync(at('rule.json'), JSON.stringify((await owner.read('rule', ruleId, 'file')).file));
    fs.writeFileSync(
      at('page.jsonl'),
      JSON.stringify({ url: 'https://quire.example/', html: pages['/travel/'].html }),
    );
    const known = { email: owner.email, password: PASSWORD, projectId, ruleId };
    const read = { project: await readProject(owner, known), rows: await readRows(folder) };
    fs.writeFileSync(
      at('expected.json'),
      JSON.stringify({ ...known, ...read, migrations: await hashMigrations() }),
    );
  } finally {
    await server.stop();
  }
  await runCommand(['backup', at('backup.gz'), '--data', data]);
  packDatabase(data, folder);
  fs.rmSync(data, { recursive: true });
}

/** Most of a database is three copies of one catalog, which only a large window finds. */
function packDatabase(data: string, folder: string) {
  const files = execFileSync('tar', ['-cf', '-', '-C', data, 'database'], { maxBuffer: Infinity });
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: 9,
    [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS,
  };
  fs.writeFileSync(path.join(folder, 'database.tar.br'), brotliCompressSync(files, { params }));
}

export function unpackDatabase(folder: string, data: string) {
  const input = brotliDecompressSync(fs.readFileSync(path.join(folder, 'database.tar.br')));
  fs.mkdirSync(data);
  execFileSync('tar', ['-xf', '-', '-C', data], { input });
}

export async function hashMigrations() {
  return Object.fromEntries(
    (await readMigrations()).map(({ name, sql }) => [name, hash('sha256', sql.replaceAll('\r', ''))]),
  );
}

export async function readProject(client: Client, { projectId, ruleId }) {
  const { pages, members, threads } = await client.read(
    'project',
    projectId,
    `pages { nodes { url html topic { parent { id } } } }
     members { nodes { role } }
     threads { nodes { comments { text } } }`,
  );
  const { records } = await client.read('rule', ruleId, 'records { nodes { id values } }');
  return { pages, members, threads, records };
}

export async function readRows(folder: string) {
  const files = ['rule.json', 'page.jsonl'].map((name) => path.join(folder, name));
  const printed = await runCommand(['extract', ...files]);
  return printed.match(/^\{.*/gm)!.map((line) => JSON.parse(line));
}
