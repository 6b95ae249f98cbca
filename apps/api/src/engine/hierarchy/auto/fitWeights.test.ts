import { expect, it } from 'vitest';
import { fitWeights } from './fitWeights.ts';

const lesson = (parent, importance) => ({
  options: [1, 0].map((value, index) => ({ parent: index, link: 0, values: [value], habits: [], chance: 0 })),
  parent,
  importance,
});

it('finds the log odds of a clue that is right three times in four', () => {
  const [weight] = fitWeights([lesson(0, 3), lesson(1, 1)], { weights: [0], varianceOf: () => 1e9 }, 200);
  expect(weight).toBeCloseTo(Math.log(3), 2);
});

it('stays near a firm prior', () => {
  const [weight] = fitWeights([lesson(0, 3), lesson(1, 1)], { weights: [-2], varianceOf: () => 1e-4 }, 200);
  expect(weight).toBeCloseTo(-2, 1);
});
