import { expect, it } from 'vitest';
import { whyNeeded } from './whyNeeded.ts';

it('keeps a followed link and a chosen key, but not a suggested key', () => {
  const rules = [
    { linkSlot: { id: 'a:s1' }, recordKey: { suggested: false, slots: [{ id: 'a:s2' }] } },
    { linkSlot: null, recordKey: { suggested: true, slots: [{ id: 'b:s1' }] } },
  ];
  expect(whyNeeded('a:s1', rules)).toContain('follows this link');
  expect(whyNeeded('a:s2', rules)).toContain('part of its rule’s key');
  expect(whyNeeded('b:s1', rules)).toBeUndefined();
});
