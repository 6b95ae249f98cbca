import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { textData } from '../encoding/primitiveDistance.ts';
import { density, minePatterns, regularity } from './minePatterns.ts';
import { commonPrefixes, suffixArray } from './suffixArray.ts';

const mine = (string, count, dataAt = () => undefined) =>
  minePatterns({ symbols: [...string], dataAt }, count);

describe('suffixArray', () => {
  it('agrees with sorting the suffixes, as do their common prefixes', () => {
    const holds = (symbols) => {
      const suffix = (start) => symbols.slice(start).join('');
      const sorted = [...symbols.keys()].sort((a, b) => (suffix(a) < suffix(b) ? -1 : 1));
      const shared = (a, b) => [...suffix(a), '$'].findIndex((symbol, i) => symbol !== suffix(b)[i]);
      const order = suffixArray(symbols);
      expect([...order]).toEqual(sorted);
      expect([...commonPrefixes(symbols, order)]).toEqual(
        sorted.map((start, i) => (i ? shared(start, sorted[i - 1]) : 0)),
      );
    };
    fc.assert(fc.property(fc.array(fc.nat(2), { maxLength: 40, size: 'max' }), holds), { seed: 1 });
  });
});

describe('minePatterns', () => {
  it('finds the k-fold pattern, with k given or not', () => {
    const pattern = { length: 4, starts: [1, 5, 9, 13] };
    expect(mine('xdtbtdtbtdtbtdtbty', 4)).toEqual([pattern]);
    expect(mine('xdtbtdtbtdtbtdtbty')).toContainEqual(pattern);
    expect(mine('xdtbtdtbtdtbtdtbty', 5)).toEqual([]);
  });

  it('measures regularity and density', () => {
    expect([regularity([0, 4, 8]), regularity([0, 2, 8])]).toEqual([0, 0.5]);
    expect(density(3, 2, 0, 10)).toBe(0.5);
  });

  it('rejects a pattern that is irregular, or sparse', () => {
    expect(mine('ab1ab2ab3cdefghijklmnopqab', 4)).toEqual([]);
    expect(mine('abcdefghijklmnopqrstuvwxyzab', 2)).toEqual([]);
  });

  it('rejects a pattern whose occurrences are alike only outside', () => {
    const dataOf = (texts) => (index) => (index % 2 ? textData(texts[index >> 1]) : undefined);
    expect(mine('dtdtdt', 3, dataOf(['$4', '$12', '$7']))).toHaveLength(1);
    expect(mine('dtdtdt', 3, dataOf(['$4', 'A long sentence, with a comma', '2 May 2020']))).toEqual([]);
  });
});
