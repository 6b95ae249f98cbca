import fc from 'fast-check';
import { expect, it } from 'vitest';
import { advance, revisionsAt } from './revisions.ts';

it('leaves the cells and the tree alone when a column is named', () => {
  expect(advance(revisionsAt(4), { __typename: 'SlotNamed', seq: 5 })).toEqual({
    ...revisionsAt(4),
    log: 5,
    rules: 5,
  });
});

it('ends the same however often, and in whatever order, the changes come', () => {
  const kinds = ['SlotNamed', 'TopicMoved', 'PagesRemoved', 'SlotDrilledDown', 'RuleRun'];
  const log = [...kinds, ...kinds].map((__typename, index) => ({ __typename, seq: index + 1 }));
  const arrivals = fc.shuffledSubarray([...log, ...log], { minLength: 2 * log.length });
  fc.assert(
    fc.property(arrivals, (changes) => {
      expect(changes.reduce(advance, revisionsAt(0))).toEqual({
        log: 10,
        pages: 8,
        tree: 8,
        rules: 10,
        cells: 9,
        records: 10,
      });
    }),
    { seed: 1 },
  );
});
