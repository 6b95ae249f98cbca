import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ballotOf } from './Ballot.ts';
import { UNNAMED, Vote } from './Vote.ts';

it('answers as if it had counted every clue', () => {
  const clue = fc.record({
    kind: fc.constantFrom('tag', 'label'),
    // Sixteenths add up exactly, in any order.
    weight: fc.integer({ min: -4, max: 8 }).map((parts) => parts / 16),
    decisive: fc.integer({ min: 0, max: 5 }).map((roll) => roll === 0),
    heldBy: fc.tuple(fc.boolean(), fc.boolean()),
  });
  const agrees = (drawn, bar) => {
    const clues = drawn.map((own, index) => ({ ...own, value: String(index) }));
    const scope = {
      read: (kind, node) => clues.filter(({ heldBy }) => heldBy[node]).map(({ value }) => value),
    };
    const scoreOf = (node) => {
      const held = clues.filter(({ heldBy }) => heldBy[node]);
      const lacksName = clues.some(({ decisive }) => decisive) && !held.some(({ decisive }) => decisive);
      return held.reduce((sum, { weight }) => sum + weight, 0) * (lacksName ? UNNAMED : 1);
    };
    const vote = (node) => new Vote(node, ballotOf(clues), scope);
    expect(vote(0).score).toBe(scoreOf(0));
    expect(vote(0).upTo(bar)).toBe(Math.min(bar, scoreOf(0)));
    expect(vote(0).reaches(bar)).toBe(scoreOf(0) >= bar);
    expect(vote(0).beats(vote(1))).toBe(scoreOf(0) > scoreOf(1));
  };
  const bar = fc.integer({ min: 1, max: 16 }).map((parts) => parts / 16);
  fc.assert(fc.property(fc.array(clue), bar, agrees), { seed: 1, numRuns: 500 });
});
