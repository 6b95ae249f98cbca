import { randomUUID } from 'node:crypto';
import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { readSheet } from 'read-excel-file/node';
import { describe, expect, it } from 'vitest';
import { readTable } from './readTable.ts';
import { written } from './tables.fixture.ts';
import { TABLE_FORMATS, writeTable } from './writeTable.ts';

const text = async (...table: Parameters<typeof written>) => (await written(...table)).toString();

describe('writeTable', () => {
  it('writes CSV that Excel reads as UTF-8, with several values on the lines of one cell', async () => {
    const rows = [{ name: 'Crème, "brûlée"', tags: ['a', 'b'], note: null }];
    expect(await text('csv', ['name', 'tags', 'note'], rows)).toBe(
      '\uFEFFname,tags,note\r\n"Crème, ""brûlée""","a\nb",\r\n',
    );
  });

  it('quotes in CSV what any spreadsheet could split, trim or skip', async () => {
    const rows = ['a;b', 'a\tb', ' a', null, 'a b'].map((a) => ({ a }));
    expect(await text('csv', ['a'], rows)).toBe('\uFEFFa\r\n"a;b"\r\n"a\tb"\r\n" a"\r\n""\r\na b\r\n');
  });

  it('keeps text in CSV from being a formula, and leaves signed numbers alone', async () => {
    const rows = ['=1+1', '@a', '-1+1', '+a', '-2.5', -3].map((value) => ({ '=h': value }));
    expect(await text('csv', ['=h'], rows)).toBe(
      "\uFEFF'=h\r\n'=1+1\r\n'@a\r\n'-1+1\r\n'+a\r\n-2.5\r\n-3\r\n",
    );
  });

  it.each(['csv', 'json', 'jsonl'] as const)('lets no terminal escape into %s', async (format) => {
    expect(await text(format, ['a'], [{ a: '\x1b[2J\x9b2J' }])).not.toMatch(/[^\P{Cc}\r\n]/u);
  });

  it('keeps the order of the headers in JSON, whatever their names', async () => {
    expect(await text('jsonl', ['b', '2024', '__proto__'], [{ 2024: 1, b: 'x', other: 'y' }])).toBe(
      '{"b":"x","2024":1,"__proto__":null}\n',
    );
    expect(await text('json', ['a'], [])).toBe('[]\n');
  });

  it('types text as text and numbers as numbers in xlsx, in any column', async () => {
    const headers = Array.from({ length: 30 }, (_, index) => `c${index}`);
    const [, cells] = await readSheet(
      await written('xlsx', headers, [{ c0: '=1+1', c1: '007', c26: 0.5, c29: '<😀>' }]),
    );
    expect([cells[0], cells[1], cells[2], cells[26], cells[29]]).toEqual(['=1+1', '007', null, 0.5, '<😀>']);
  });

  it('types the dates of a date column in xlsx, at the hour that the page gave', async () => {
    const dates = ['2021-03-03', ['2021-03-03T19:30:00+02:00'], '1859-11-24', ['2021-03-03', '2022-01-01']];
    const rows = dates.map((day) => ({ day, text: '2021-03-03' }));
    expect((await readSheet(await written('xlsx', ['day', 'text'], rows, { day: 'date' }))).slice(1)).toEqual(
      [new Date('2021-03-03'), new Date('2021-03-03T19:30Z'), '1859-11-24', '2021-03-03\n2022-01-01'].map(
        (day) => [day, '2021-03-03'],
      ),
    );
  });

  it('shows the time in xlsx only for the dates that have one', async () => {
    const rows = ['2021-03-03T19:30:00', '2021-03-04', '2021-03-05T00:00:00'].map((day) => ({ day }));
    const read = await readTable('table', await written('xlsx', ['day'], rows, { day: 'date' }), '_url');
    expect(read.map(({ values }) => values.day)).toEqual([
      '2021-03-03 19:30:00',
      '2021-03-04',
      '2021-03-05 00:00:00',
    ]);
  });

  it('keeps text in xlsx that looks like an escape', async () => {
    const rows = [{ a: '_x0041_ and _x005F_x0041_' }];
    expect((await readTable('table', await written('xlsx', ['a'], rows), '_url'))[0].values).toEqual(rows[0]);
  });

  it('refuses a cell that Excel could not open', async () => {
    await expect(written('xlsx', ['a'], [{ a: 'x'.repeat(32_768) }])).rejects.toThrow(
      'An xlsx file holds at most 32,767 characters in a cell (A2). Use CSV or JSON Lines.',
    );
  });

  it.each(TABLE_FORMATS)('destroys the %s stream when its rows fail', async (format) => {
    function* rows() {
      yield { a: 'a' };
      throw new Error('No more rows.');
    }
    const out = new PassThrough().resume();
    await expect(writeTable(format, { headers: ['a'] }, rows(), out)).rejects.toThrow('No more rows.');
    expect([out.destroyed, out.writableFinished]).toEqual([true, false]);
  });

  it.each(TABLE_FORMATS)('stops asking for rows when the reader of its %s has gone', async (format) => {
    let hasEnded = false;
    async function* rows() {
      try {
        for (;;) yield { a: await setImmediate(randomUUID().repeat(100)) };
      } finally {
        hasEnded = true;
      }
    }
    let chunks = 0;
    const out = new PassThrough().on('data', () => ++chunks > 3 && out.destroy());
    await expect(writeTable(format, { headers: ['a'] }, rows(), out)).rejects.toThrow('Premature close');
    await expect.poll(() => hasEnded).toBe(true);
  });

  it.each(TABLE_FORMATS.filter((format) => format !== 'parquet'))(
    'writes %s that reads back as the same values',
    async (format) => {
      const unit = fc.constantFrom(...'aé😀 ,;|"\'=-+@<&1\\');
      const value = fc.string({ unit, minLength: 1 }).filter((typed) => typed === typed.trim());
      const cell = fc.oneof(value, fc.array(value, { minLength: 2 }), fc.constant(null));
      const table = fc.array(fc.record({ _url: value, 'a, b': cell, c: cell }, { noNullPrototype: true }));
      const property = fc.asyncProperty(table, async (rows) => {
        const read = await readTable('table', await written(format, ['_url', 'a, b', 'c'], rows), '_url');
        expect(read.map(({ values }) => values)).toEqual(rows);
      });
      await fc.assert(property, { seed: 1, numRuns: 25 });
    },
  );
});
