import { readFile, readdir } from 'node:fs/promises';
import path from 'node:path';
import type pg from 'pg';
import { InputError } from '../engine/InputError.ts';
import { packageFile } from './packageFile.ts';

/** Applies the migrations that the database lacks: all of them or none, and one server at a time. */
export async function migrate(pool: pg.Pool, folder = packageFile('prisma/migrations')): Promise<void> {
  const known = (await readdir(folder)).sort();
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    await client.query(`SELECT pg_advisory_xact_lock(hashtext('siteloom migrations'))`);
    await client.query('CREATE TABLE IF NOT EXISTS "_Migration" (name text PRIMARY KEY)');
    const { rows } = await client.query<{ name: string }>('SELECT name FROM "_Migration"');
    const applied = rows.map(({ name }) => name);
    if (applied.some((name) => !known.includes(name))) {
      throw new InputError('This database was written by a newer Siteloom. Upgrade Siteloom to open it.');
    }
    for (const name of known.filter((name) => !applied.includes(name))) {
      await client.query(await readFile(path.join(folder, name, 'migration.sql'), 'utf8'));
      await client.query('INSERT INTO "_Migration" VALUES ($1)', [name]);
    }
    await client.query('COMMIT');
  } finally {
    // Closing the connection rolls back whatever was not committed.
    client.release(true);
  }
}
