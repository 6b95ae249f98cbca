import { expect, it } from 'vitest';
import { shortened } from './shortened.ts';

it.each([
  ['Basil', 'Basil'],
  ['Chives', 'Chiv…'],
  ['Mi🌿nt', 'Mi🌿…'],
  ['Min🌿t', 'Min…'],
])('shortens %s to %s, with no half of a character', (text, expected) => {
  expect(shortened(text, 5)).toBe(expected);
});
