import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import type { CellType } from '../engine/values/CellType.ts';
import { written } from './tables.fixture.ts';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'siteloom-test-'));
const duckdb = await (await DuckDBInstance.create(':memory:', { threads: '1' })).connect();
afterAll(() => fs.rmSync(folder, { recursive: true }));

let files = 0;

/** Writes rows, and gives a way to ask DuckDB about the file, which a query calls FILE. */
async function inDuckDb(types: Record<string, CellType>, rows) {
  const file = path.join(folder, `${++files}.parquet`);
  fs.writeFileSync(file, await written('parquet', Object.keys(types), rows, types));
  return async (query: string) =>
    (await duckdb.runAndReadAll(query.replace('FILE', `'${file}'`))).getRowObjectsJS();
}

const TYPES: Record<string, CellType> = {
  'a.title': 'text',
  price: 'number',
  sale: 'boolean',
  day: 'date',
  sizes: { listOf: 'number' },
  variants: { listOf: { parts: { sku: 'text', price: 'number' } } },
};

it('gives each column its true type, also with no rows', async () => {
  const ask = await inDuckDb(TYPES, []);
  expect((await ask('DESCRIBE FROM FILE')).map((column) => column.column_type)).toEqual([
    'VARCHAR',
    'DOUBLE',
    'BOOLEAN',
    'TIMESTAMP',
    'DOUBLE[]',
    'STRUCT(sku VARCHAR, price DOUBLE)[]',
  ]);
  expect(await ask('FROM FILE')).toEqual([]);
});

it('writes a time with an offset in UTC, and one without as the page gave it', async () => {
  const days = ['1850-02-03', '2021-03-03T10:30:00', '2021-03-03T10:30:00+02:00'];
  const ask = await inDuckDb(
    { day: 'date' },
    days.map((day) => ({ day })),
  );
  expect((await ask('SELECT day::text AS day FROM FILE')).map(({ day }) => day)).toEqual([
    '1850-02-03 00:00:00',
    '2021-03-03 10:30:00',
    '2021-03-03 08:30:00',
  ]);
});

it('gives DuckDB back any rows as they were', async () => {
  const [text, number] = [fc.string({ unit: 'binary' }), fc.double({ noNaN: true, noDefaultInfinity: true })];
  const plain = { noNullPrototype: true };
  const variant = fc.record({ sku: fc.option(text), price: fc.option(number) }, plain);
  const row = fc.record(
    {
      'a.title': fc.option(text),
      price: fc.option(number),
      sale: fc.option(fc.boolean()),
      day: fc.constant(null),
      sizes: fc.option(fc.array(fc.option(number))),
      variants: fc.option(fc.array(variant)),
    },
    plain,
  );
  await fc.assert(
    fc.asyncProperty(fc.array(row), async (rows) => {
      expect(await (await inDuckDb(TYPES, rows))('FROM FILE')).toEqual(rows);
    }),
    { seed: 1, numRuns: 40 },
  );
});

it('splits a long table into row groups, and loses no row between them', async () => {
  const rows = Array.from({ length: 40_000 }, (_, price) => ({ price }));
  const ask = await inDuckDb(TYPES, rows);
  expect(await ask('SELECT count(DISTINCT price)::int AS count, max(price) AS most FROM FILE')).toEqual([
    { count: 40_000, most: 39_999 },
  ]);
  expect(await ask('SELECT num_row_groups::int AS groups FROM parquet_file_metadata(FILE)')).toEqual([
    { groups: 3 },
  ]);
});

it('refuses a value that is not of its column’s type', async () => {
  await expect(inDuckDb({ price: 'number' }, [{ price: 'free' }])).rejects.toThrow(
    '"price" has the type "number"',
  );
});
