import fs from 'node:fs';
import path from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { startEmbedded } from '../../apps/api/dist/database/embedded/startEmbedded.js';
import { scratchFolder } from '../support/startServer.ts';

const scratch = scratchFolder();
const data = path.join(scratch, 'data');
const flushLog = path.join(scratch, 'flushes');
const diskIsFull = path.join(scratch, 'full');
const onLost = vi.fn();
let database, pool;

beforeAll(async () => {
  // Has the database's process note each real fsync that it makes, and meet a full disk once that file exists.
  const spy = path.join(scratch, 'spy.cjs');
  fs.writeFileSync(
    spy,
    `const fs = require('node:fs'), fsync = fs.fsyncSync, write = fs.writeSync;
     const full = Object.assign(new Error('No space'), { code: 'ENOSPC' });
     fs.writeSync = (...args) => { if (args[0] > 2 && fs.existsSync(${JSON.stringify(diskIsFull)})) throw full; return write(...args); };
     fs.fsyncSync = (file) => (fsync(file), fs.appendFileSync(${JSON.stringify(flushLog)}, '.'));`,
  );
  Object.assign(process.env, {
    NODE_OPTIONS: `${process.env.NODE_OPTIONS} --require ${spy}`,
    SITELOOM_VACUUM_SECONDS: '5',
  });
  database = await startEmbedded(data, onLost);
  pool = new pg.Pool(database.config).on('error', () => {});
  await pool.query('CREATE TABLE tally (n int PRIMARY KEY)');
});
afterAll(async () => {
  await pool.end();
  await database.stop();
  fs.rmSync(scratch, { recursive: true });
});

async function connect() {
  const client = new pg.Client(database.config).on('error', () => {});
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}
const numbersBetween = async (low, high) =>
  (await pool.query('SELECT n FROM tally WHERE n BETWEEN $1 AND $2 ORDER BY n', [low, high])).rows.map(
    ({ n }) => n,
  );

describe('the embedded database', () => {
  // This and the last test fail if an upgrade of PGlite changes the private parts that `openDurably` overrides.
  it('flushes each commit to the disk', async () => {
    const before = fs.statSync(flushLog).size;
    for (let n = 0; n < 50; n++) await pool.query('INSERT INTO tally VALUES ($1)', [n]);
    expect(fs.statSync(flushLog).size - before).toBeGreaterThanOrEqual(50);
  });

  it('is vacuumed', async () => {
    await pool.query('CREATE TABLE churn AS SELECT generate_series(1, 10000) AS n; DELETE FROM churn');
    await expect
      .poll(async () => (await pool.query(`SELECT pg_relation_size('churn')::int AS size`)).rows[0].size)
      .toBe(0);
  });

  it.skipIf(process.platform === 'win32')('is closed to other users of the machine', () => {
    const folders = [data, path.join(data, 'database'), database.config.host];
    expect(folders.map((folder) => fs.statSync(folder).mode & 0o777)).toEqual([0o700, 0o700, 0o700]);
  });

  it('refuses a second process on its folder', async () => {
    await expect(startEmbedded(data, expect.unreachable)).rejects.toThrow(
      `Another Siteloom server is using ${data}. Stop it, or give this one another folder with --data.`,
    );
  });

  it('refuses the files of a later PostgreSQL, untouched', async () => {
    const later = path.join(scratch, 'later', 'database');
    fs.mkdirSync(later, { recursive: true });
    fs.writeFileSync(path.join(later, 'PG_VERSION'), '99\n');
    await expect(startEmbedded(path.dirname(later), expect.unreachable)).rejects.toThrow(
      'written by a newer Siteloom',
    );
    expect(fs.readdirSync(later)).toEqual(['PG_VERSION']);
  });

  it('keeps apart the transactions of many connections, some of which fail', async () => {
    const numbers = Array.from({ length: 60 }, (_, index) => 100 + index);
    await Promise.all(
      numbers.map(async (n) => {
        const client = await pool.connect();
        await client.query('BEGIN');
        await client.query('INSERT INTO tally VALUES ($1)', [n]);
        await client.query('SELECT 1 / $1::int', [n % 3]).then(
          () => client.query('COMMIT'),
          () => client.query('ROLLBACK'),
        );
        client.release();
      }),
    );
    expect(await numbersBetween(100, 199)).toEqual(numbers.filter((n) => n % 3 !== 0));
  });

  it('rolls back what a broken connection left open', async () => {
    const client = await connect();
    await client.query('BEGIN; INSERT INTO tally VALUES (200)');
    client.connection.stream.destroy();
    expect(await numbersBetween(200, 200)).toEqual([]);
  });

  it('sends a notification to those who listen, and not to its sender', async () => {
    const [listener, sender] = [await connect(), await connect()];
    const heard = [];
    listener.on('notification', ({ payload }) => heard.push(`listener ${payload}`));
    sender.on('notification', ({ payload }) => heard.push(`sender ${payload}`));
    await listener.query('LISTEN news');
    await sender.query(`NOTIFY news, 'hello'`);
    await expect.poll(() => heard).toEqual(['listener hello']);
  });

  it('carries a value of many megabytes whole', async () => {
    const text = 'é漢'.repeat(2_000_000);
    expect((await pool.query('SELECT $1::text AS text', [text])).rows[0].text === text).toBe(true);
  });

  it('outlives a statement that fails, but ends when it cannot write its log', async () => {
    await expect(pool.query('SELECT 1 / 0')).rejects.toThrow('division by zero');
    expect((await pool.query('SHOW fsync')).rows).toEqual([{ fsync: 'on' }]);
    expect(onLost).not.toHaveBeenCalled();
    fs.writeFileSync(diskIsFull, '');
    await expect(pool.query('INSERT INTO tally VALUES (300)')).rejects.toThrow();
    await expect
      .poll(() => onLost.mock.calls)
      .toEqual([[new Error('The embedded database ended unexpectedly (1).')]]);
  });
});
