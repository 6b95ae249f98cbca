import pg from 'pg';
import { InputError } from '../../engine/InputError.ts';
import { inTransaction } from '../inTransaction.ts';
import { listTables } from '../listTables.ts';
import {
  MIGRATION_TABLE,
  appliedMigrations,
  lockMigrations,
  migrate,
  type Migration,
} from '../migrations.ts';
import { useStandardTexts, type TableLine } from './format.ts';
import type { Backup } from './readBackup.ts';

/**
 * Fills an empty database, wholly or not at all, and answers with the count of rows. The rows go into tables of the
 * shape that they had, and the migrations since then follow.
 */
export async function restoreBackup(
  pool: pg.Pool,
  { header, parts }: Backup,
  known: Migration[],
): Promise<number> {
  return inTransaction(pool, async (client) => {
    await useStandardTexts(client);
    await clear(client, known);
    await migrate(
      client,
      known.filter(({ name }) => header.migrations.includes(name)),
    );
    const rowCount = await withoutForeignKeys(client, () => load(client, parts));
    await migrate(client, known);
    for (const { name } of await listTables(client)) await client.query(`ANALYZE ${name}`);
    return rowCount;
  }).catch((error: unknown) => {
    // The file's checksum comes last, so damage may first show as a row that the database refuses.
    if (!(error instanceof pg.DatabaseError)) throw error;
    throw new InputError(`Nothing was restored, as the database refused the backup: ${error.message}.`);
  });
}

/** Takes away the empty tables of a server that has been started but has no account, and so holds nothing. */
async function clear(client: pg.ClientBase, known: Migration[]): Promise<void> {
  await lockMigrations(client);
  const applied = await appliedMigrations(client, known);
  const occupied = new InputError(
    'This database is not empty, so nothing was restored. Give a new folder as --data, or a new database as DATABASE_URL.',
  );
  if (applied.length > 0) {
    await client.query('LOCK "User"');
    if ((await client.query('SELECT FROM "User" LIMIT 1')).rowCount) throw occupied;
    for (const { sql } of known.filter(({ name }) => applied.includes(name))) {
      for (const [, kind, name] of sql.matchAll(/^CREATE (TABLE|TYPE) ("\w+")/gm))
        await client.query(`DROP ${kind} IF EXISTS ${name} CASCADE`);
    }
    await client.query(`DROP TABLE "${MIGRATION_TABLE}"`);
  }
  if ((await listTables(client)).length > 0) throw occupied;
}

/** So that tables can be filled in any order. Adding the keys again checks them. */
async function withoutForeignKeys<Result>(
  client: pg.ClientBase,
  work: () => Promise<Result>,
): Promise<Result> {
  const { rows: keys } = await client.query<{ drop: string; add: string }>(`
    SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
      format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS add
    FROM pg_constraint WHERE contype = 'f' AND connamespace = quote_ident(current_schema())::regnamespace`);
  for (const { drop } of keys) await client.query(drop);
  const result = await work();
  for (const { add } of keys) await client.query(add);
  return result;
}

async function load(client: pg.ClientBase, parts: Backup['parts']): Promise<number> {
  const migrated = new Set((await listTables(client)).map(({ name }) => name));
  const indexing: string[] = [];
  let insertion = '';
  let rowCount = 0;
  for await (const part of parts) {
    if ('rows' in part) {
      await client.query(insertion, [part.rows]);
    } else if ('table' in part) {
      insertion = insertionInto(part.table);
      if (migrated.has(part.table.name)) continue;
      await client.query(creationOf(part.table));
      indexing.push(...part.table.indexing);
    } else {
      for (const statement of indexing) await client.query(statement);
      for (const sequence of Object.entries(part.ending.sequences))
        await client.query('SELECT setval($1, $2)', sequence);
      rowCount = part.ending.rowCount;
    }
  }
  return rowCount;
}

function creationOf({ name, columns }: TableLine): string {
  return `CREATE TABLE ${name} (${columns.map(({ name, type, modifiers }) => `${name} ${type} ${modifiers}`)})`;
}

function insertionInto({ name, columns }: TableLine): string {
  const values = columns.map(({ type }, index) => `(line->>${index})::${type}`);
  return `INSERT INTO ${name} (${columns.map(({ name }) => name)})
    SELECT ${values} FROM jsonb_array_elements($1::jsonb) AS line`;
}
