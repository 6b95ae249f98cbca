import { expect, it } from 'vitest';
import { afterVisit } from './lastShown.ts';

const before = { workbench: { ruleId: 'books', pageId: 'poetry' }, records: { ruleId: 'books' } };

it('keeps the workbench’s page while one looks at the tree, or at the same rule’s records', () => {
  expect(afterVisit(before, 'tree', { pageId: 'maps' })).toEqual({ ...before, tree: { pageId: 'maps' } });
  expect(afterVisit(before, 'records', { ruleId: 'books' })).toEqual(before);
});

it('takes the workbench along to the rule whose records are opened', () => {
  expect(afterVisit(before, 'records', { ruleId: 'shops' }).workbench).toEqual({ ruleId: 'shops' });
});
