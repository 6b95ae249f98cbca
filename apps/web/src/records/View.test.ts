import { expect, it } from 'vitest';
import { readView, writeView } from './View.ts';

it('reads a view back from its address', () => {
  const view = { tests: { 'a MONEY': { gte: 2.5 } }, search: '"é', orderBy: { slot: 'a', descending: true } };
  expect(readView(writeView(view))).toEqual(view);
  expect(writeView({ topic: undefined })).toBeUndefined();
});

it.each([undefined, '{"search":"fe', 'null', '{"orderBy":3}'])('shows every record for %s', (text) => {
  expect(readView(text)).toEqual({});
});
