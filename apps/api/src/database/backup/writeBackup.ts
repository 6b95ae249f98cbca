import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import pg from 'pg';
import { InputError } from '../../engine/InputError.ts';
import { inTransaction } from '../inTransaction.ts';
import { listTables, type Table } from '../listTables.ts';
import { appliedMigrations, readMigrations } from '../migrations.ts';
import { BACKUP_FORMAT, BACKUP_VERSION, useStandardTexts, type Ending, type Header } from './format.ts';

const ROWS_AT_ONCE = 5000;
const LONG_ROWS_AT_ONCE = 25;
const UNDEFINED_TABLE = '42P01';

/** Writes all of a database as it is at one moment, while others go on writing to it. Answers with its count of rows. */
export function writeBackup(pool: pg.Pool, out: Writable): Promise<number> {
  return inTransaction(pool, async (client) => {
    const tables = await lockTables(client);
    await useStandardTexts(client);
    const migrations = await appliedMigrations(client, await readMigrations());
    if (migrations.length === 0) throw new InputError('Siteloom has never used this database.');
    const createdAt = new Date().toISOString();
    let rowCount = 0;

    async function* lines(): AsyncGenerator<string> {
      yield lineOf({
        format: BACKUP_FORMAT,
        version: BACKUP_VERSION,
        createdAt,
        migrations,
      } satisfies Header);
      for (const table of tables) {
        yield lineOf({ name: table.name, columns: table.columns, indexing: table.indexing });
        for await (const rows of rowsOf(client, table)) {
          rowCount += rows.length;
          // Joined, long rows could pass the longest string that there can be.
          if (table.hasLongRows) for (const row of rows) yield lineOf(row);
          else yield rows.map(lineOf).join('');
        }
      }
      yield lineOf({ rowCount, sequences: await sequencesOf(client) } satisfies Ending);
    }

    await pipeline(lines, createGzip({ level: constants.Z_BEST_SPEED }), out);
    return rowCount;
  });
}

function lineOf(entry: unknown): string {
  return `${JSON.stringify(entry)}\n`;
}

/** A snapshot does not keep a table from being dropped, as an old run's may be. A lock does, and holds up no write. */
async function lockTables(client: pg.ClientBase): Promise<Table[]> {
  await client.query('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY');
  const tables = await listTables(client);
  try {
    for (const { name } of tables) await client.query(`LOCK ${name} IN ACCESS SHARE MODE`);
    return tables;
  } catch (error) {
    if (!(error instanceof pg.DatabaseError && error.code === UNDEFINED_TABLE)) throw error;
    await client.query('ROLLBACK; BEGIN');
    return lockTables(client);
  }
}

async function* rowsOf(client: pg.ClientBase, table: Table): AsyncGenerator<unknown[]> {
  const texts = table.columns.map(({ name }) => `${name}::text`);
  await client.query(`DECLARE backup NO SCROLL CURSOR FOR SELECT ${texts} FROM ${table.name}`);
  const text = `FETCH ${table.hasLongRows ? LONG_ROWS_AT_ONCE : ROWS_AT_ONCE} FROM backup`;
  for (;;) {
    const { rows } = await client.query({ text, rowMode: 'array' });
    if (rows.length === 0) break;
    yield rows;
  }
  await client.query('CLOSE backup');
}

async function sequencesOf(client: pg.ClientBase): Promise<Ending['sequences']> {
  const { rows } = await client.query<[string, string]>({
    text: `SELECT quote_ident(sequencename), last_value::text FROM pg_sequences
      WHERE schemaname = current_schema() AND last_value IS NOT NULL`,
    rowMode: 'array',
  });
  return Object.fromEntries(rows);
}
