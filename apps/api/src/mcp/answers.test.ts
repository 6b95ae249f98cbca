import fc from 'fast-check';
import { expect, it } from 'vitest';
import { abridged, compact, partOf, ROOM } from './answers.ts';

it('pages through any list with nothing lost, in parts that fit', () => {
  const texts = fc.array(fc.nat(9000).map((length) => 'x'.repeat(length)));
  fc.assert(
    fc.property(texts, (items) => {
      const parts = [partOf(items)];
      while (parts.at(-1).next_cursor) parts.push(partOf(items, parts.at(-1).next_cursor));
      expect(parts.flatMap(({ part }) => part)).toEqual(items);
      for (const { part } of parts) expect(JSON.stringify(part).length).toBeLessThanOrEqual(ROOM + 2);
    }),
    { seed: 1 },
  );
});

it('says how much of a long text or list it leaves out', () => {
  expect(abridged('abcdefghij', 5)).toBe('abcd… [6 more characters]');
  expect(abridged(['ab', 'cd', 'ef', 'gh'], 10)).toEqual(['ab', 'cd', '[2 more items]']);
});

it('keeps a zero and a no, and the text of a value that could not be read', () => {
  const row = { a: 0, a_text: '0', b: false, c: null, c_text: 'Ask us', d: [], e: 'x', e_text: 'y' };
  expect(compact(row, 100, ['e', 'e_text'])).toEqual({
    a: 0,
    b: false,
    c_text: 'Ask us',
    e: 'x',
    e_text: 'y',
  });
});
