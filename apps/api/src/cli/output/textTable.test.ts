import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { describe, expect, it } from 'vitest';
import { textTable } from './textTable.ts';

const lines = async (...table: Parameters<typeof textTable>) =>
  (await text(textTable(...table))).split('\n').slice(0, -1);

describe('textTable', () => {
  it('lines up wide characters, and leaves out an address that all rows share', async () => {
    const rows = [
      { _url: 'https://tea.test/', name: '煎茶', tags: ['green', 'mild'] },
      { _url: 'https://tea.test/', name: 'Assam', tags: null },
    ];
    expect(await lines(['_url', 'name', 'tags'], rows, 80)).toEqual([
      'name   tags',
      '─────  ────────────',
      '煎茶   green · mild',
      'Assam',
    ]);
  });

  it('cuts text at its end and addresses at their start, and counts the columns that have no room', async () => {
    const row = {
      link: 'https://tea.test/teas/green',
      note: 'Picked in early spring',
      more: 'Sold by the ounce',
    };
    expect((await lines(['link', 'note', 'more'], [row], 26)).slice(2)).toEqual([
      '…/teas/green  Picked in e…',
      '… and 1 more column. See them all with --format json.',
    ]);
  });

  it('gives every row one line that fits the terminal', async () => {
    const cell = fc.string({ unit: fc.constantFrom(...'aé茶😀 \n\t'), maxLength: 40, size: 'max' });
    const table = fc.array(fc.record({ a: cell, b: cell }), { minLength: 1, maxLength: 300, size: 'max' });
    const property = fc.asyncProperty(table, fc.integer({ min: 26, max: 100 }), async (rows, width) => {
      const shown = await lines(['a', 'b'], rows, width);
      expect(shown).toHaveLength(rows.length + 2);
      expect(shown.filter((line) => stringWidth(line) > width || line.includes('\t'))).toEqual([]);
    });
    await fc.assert(property, { seed: 1, numRuns: 10 });
  });
});
