import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { readBackup } from '../../apps/api/dist/database/backup/readBackup.js';
import { restoreBackup } from '../../apps/api/dist/database/backup/restoreBackup.js';
import { inTransaction } from '../../apps/api/dist/database/inTransaction.js';
import { migrate, readMigrations } from '../../apps/api/dist/database/migrations.js';
import { catalogueProject, codesOf, serveCatalogue, settled } from '../support/catalogue.ts';
import { createDatabase, hasPostgres, sql } from '../support/programs.ts';
import { runCommand, scratchFolder, startServer } from '../support/startServer.ts';
import { pagesOf, signUp } from '../support/team.ts';

const scratch = scratchFolder();
const at = (name: string) => path.join(scratch, name);
const linesOf = (name: string) =>
  gunzipSync(fs.readFileSync(at(name)))
    .toString()
    .trimEnd()
    .split('\n');
const AWKWARD = 'Nuts, "bolts" \\ {NULL} é漢🔩';

/** A backup's tables and rows, in an order that does not depend on the database. */
const contentOf = (name: string) => linesOf(name).slice(1).sort();

describe.skipIf(!hasPostgres)('a backup', () => {
  let site, server, owner, projectId, ruleId, pageId;
  beforeAll(async () => {
    site = await serveCatalogue({ pages: 30, extra: () => AWKWARD });
    server = await startServer({ data: at('first') });
    owner = await signUp(server, server.joinCode, 'owner');
    ({ projectId, ruleId } = await catalogueProject(owner, site));
    await owner.finish('runRule', { ruleId });
    await settled(owner, projectId);
    pageId = (await pagesOf(owner, projectId))['/shelf/1'].id;
  });
  afterAll(async () => {
    site.close();
    await server.stop();
    fs.rmSync(scratch, { recursive: true });
  });

  /** Backs up during a stream of edits, and answers with the last one that was acknowledged before. */
  async function backUpWhileEditing(editor, args, databaseUrl?) {
    const rename = async (turn) =>
      (await editor.call('renameTopic', { pageId, name: `${AWKWARD} ${turn}` })).seq;
    const before = await rename(0);
    let isDone = false;
    const backingUp = runCommand(['backup', ...args], { databaseUrl }).finally(() => (isDone = true));
    let last = before;
    for (let turn = 1; !isDone; turn++) last = await sleep(20).then(() => rename(turn));
    await backingUp;
    expect(last).toBeGreaterThan(before + 1);
    return before;
  }

  async function expectWhole(restored, before) {
    const client = restored.as(owner.token);
    const { seq } = await client.read('project', projectId, 'seq');
    expect(seq).toBeGreaterThanOrEqual(before);
    // The project's counter, its log and its tree are three tables, which agree only if they are of one moment.
    const changes = client.collect('changes', { projectId, afterSeq: 0 }, 'seq');
    const { topic } = await client.read('page', pageId, 'topic { name }');
    expect(topic.name).toBe(`${AWKWARD} ${seq - before}`);
    await expect.poll(() => changes.length).toBe(seq);
    expect(await codesOf(client, ruleId)).toEqual(site.codes);
    expect((await client.finish('runRule', { ruleId })).detail).toContain('0 added, 0 changed, 0 removed');
    return client;
  }

  it('moves everything from the embedded database to PostgreSQL and back, while servers run on both', async () => {
    const first = await backUpWhileEditing(owner, [at('one'), '--data', at('first')]);
    expect(fs.statSync(at('one')).mode & 0o777).toBe(0o600);

    const databaseUrl = await createDatabase();
    const second = await startServer({ databaseUrl });
    onTestFinished(second.stop);
    await runCommand(['restore', at('one')], { databaseUrl });
    await runCommand(['backup', at('same')], { databaseUrl });
    expect(contentOf('same')).toEqual(contentOf('one'));
    const client = await expectWhole(second, first);
    await expect(signUp(second, second.joinCode, 'intruder')).rejects.toThrow('invitation');

    const before = await backUpWhileEditing(client, [at('two')], databaseUrl);
    await runCommand(['restore', at('two'), '--data', at('third')]);
    const third = await startServer({ data: at('third') });
    onTestFinished(third.stop);
    await expectWhole(third, before);
    expect(server.log() + second.log() + third.log()).toBe('');
  });

  it('is brought up to date by a later release, even in a database which that has already set up', async () => {
    const later = { name: '9999-later', sql: 'ALTER TABLE "Project" RENAME name TO title' };
    const known = [...(await readMigrations()), later];
    const pool = new pg.Pool({ connectionString: await createDatabase() });
    onTestFinished(() => pool.end());
    await inTransaction(pool, (client) => migrate(client, known));
    await restoreBackup(pool, await readBackup('one', fs.createReadStream(at('one')), known), known);
    expect((await pool.query('SELECT title FROM "Project"')).rows).toEqual([{ title: 'Nursery' }]);
  });

  it('is not restored over anything', async () => {
    const refusal = 'This database is not empty, so nothing was restored.';
    await expect(runCommand(['restore', at('one'), '--data', at('first')])).rejects.toThrow(refusal);
    expect(await codesOf(owner, ruleId)).toEqual(site.codes);
    const databaseUrl = await createDatabase();
    await sql(databaseUrl, 'CREATE TABLE invoices ()');
    await expect(runCommand(['restore', at('one')], { databaseUrl })).rejects.toThrow(refusal);
  });

  const withHeader = (change) => () => {
    const [header, ...rest] = linesOf('one');
    return gzipSync([JSON.stringify({ ...JSON.parse(header), ...change }), ...rest, ''].join('\n'));
  };
  it.each([
    ['of a later format', withHeader({ version: 2, migrations: 7 }), 'was written by a newer Siteloom'],
    ['of a later release', withHeader({ migrations: ['9999-future'] }), 'was written by a newer Siteloom'],
    ['cut short', () => fs.readFileSync(at('one')).subarray(0, -20), 'is damaged or cut short'],
    [
      'without its end',
      () => gzipSync(`${linesOf('one').slice(0, -3).join('\n')}\n`),
      'is damaged or cut short',
    ],
    ['of another kind', () => 'name,price', 'is not a file that "siteloom backup" wrote'],
  ])('%s is refused, and nothing is written', async (_kind, content, message) => {
    fs.writeFileSync(at('bad'), content());
    const databaseUrl = await createDatabase();
    await expect(runCommand(['restore', at('bad')], { databaseUrl })).rejects.toThrow(message);
    expect(await sql(databaseUrl, `SELECT FROM pg_tables WHERE schemaname = 'public'`)).toEqual([]);
  });
});
