import { expect, it } from 'vitest';
import { findText } from './sourceMap.ts';

it('finds a value in a text whose whitespace differs', () => {
  const text = '  Clay,\n    well\u00a0drained (50 cm)';
  const { start, end } = findText(text, 'well drained');
  expect(text.slice(start, end)).toBe('well\u00a0drained');
});

it('finds nothing for a value that is absent or blank', () => {
  expect([findText('Clay', 'Loam'), findText('Clay', ' ')]).toEqual([undefined, undefined]);
});
