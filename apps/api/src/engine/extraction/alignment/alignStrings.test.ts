import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { alignmentCost, alignStrings, matchCost } from './alignStrings.ts';
import { lengthDistance, textData } from '../encoding/primitiveDistance.ts';
import { signatureOf } from './signatureOf.ts';

/** The paper's notation: `t` is TEXT, and takes the next of the texts as its primitive data. */
function tokens(symbols, ...texts) {
  return [...symbols].map((symbol) =>
    symbol === 't' && texts.length ? { symbol, data: textData(texts.shift()) } : { symbol },
  );
}

function rows(strings) {
  const columns = alignStrings(strings);
  return strings.map((_, row) => columns.map((column) => column[row]?.symbol ?? '-').join(''));
}

function signature(...strings) {
  const columns = alignStrings(strings.map((string) => tokens(string)));
  return signatureOf(
    columns.map((column) => ({ text: column.find(Boolean).symbol, filled: column.map(Boolean) })),
  );
}

describe('multiple string alignment', () => {
  it('charges 1 for a hyphen, 3 for different tokens and nothing for equal ones', () => {
    expect(alignmentCost(tokens('dtbt'), tokens('dtbtbt'))).toBe(2);
    expect(matchCost({ symbol: 'a' }, { symbol: 'b' })).toBe(3);
    expect(matchCost({ symbol: 'a' }, { symbol: 'a' })).toBe(0);
  });

  it('lets primitive data choose between the alignments of dtbt and dtbtbt, which cost the same', () => {
    const full = tokens('dtbtbt', 'Fog', 'A guide to low cloud', '$12.50');
    expect(rows([full, tokens('dtbt', 'Salt', 'A history of trade')])[1]).toBe('dtbt--');
    expect(rows([full, tokens('dtbt', 'Salt', '$8')])[1]).toMatch(/^dt(--b|b--)t$/);
  });

  it('aligns the paper’s three strings into its seven slots', () => {
    expect(rows(['dtbtbt', 'dtbt', 'dtbat'].map((string) => tokens(string)))).toEqual([
      'dtb-tbt',
      'dtb-t--',
      'dtbat--',
    ]);
    expect(signature('dtbtbt', 'dtbt', 'dtbat')).toBe('dtb[a]t[b][t]');
  });

  it('writes tokens that take each other’s place as alternatives', () => {
    expect(signature('dat', 'dbt')).toBe('d(a|b)t');
  });

  it('measures lengths as |x − y| / max(x, y)', () => {
    expect([lengthDistance(30, 40), lengthDistance(0, 0)]).toEqual([0.25, 0]);
  });

  it('keeps every string whole and in order, with one symbol in each column', () => {
    const string = fc.string({ unit: fc.constantFrom('a', 'b', 't'), maxLength: 200, size: 'max' });
    const holds = (strings) => {
      const aligned = strings.map((own) => tokens(own));
      expect(rows(aligned).map((row) => row.replaceAll('-', ''))).toEqual(strings);
      expect(
        alignStrings(aligned).every(
          (column) => new Set(column.flatMap((token) => token?.symbol ?? [])).size === 1,
        ),
      ).toBe(true);
    };
    fc.assert(fc.property(fc.array(string, { minLength: 1, maxLength: 4 }), holds), { seed: 1, numRuns: 40 });
  });
});
