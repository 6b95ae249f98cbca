import { expect, it } from 'vitest';
import { heirOf } from './heirOf.ts';

const row = (texts: string, pageId = 'one') => ({ pageId, texts: texts.split(' ') });
const record = row('Di May 100');

it.each([
  ['the row that differs least', [row('Di June 7'), row('Di May 150')], [], 1],
  ['that of its own page, between equals', [row('Di May 150', 'two'), row('Di May 150')], [], 1],
  ['none between equals', [row('Di June 100'), row('Di May 150')], [], undefined],
  ['none that has only its key', [row('Di June 7')], [], undefined],
  ['none that is as like another record', [row('Di May 150')], [row('Di June 150')], undefined],
])('gives a changed record %s', (_, candidates, rivals, index) => {
  expect(heirOf(record, [record, ...rivals], candidates)).toBe(candidates[index]);
});
