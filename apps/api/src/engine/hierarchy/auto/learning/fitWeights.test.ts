import { expect, it } from 'vitest';
import { CLUE_COUNT, newOptions } from '../model/Option.ts';
import { fitWeights } from './fitWeights.ts';

/** The first clue speaks for parent 0, which is right in three of four cases. */
function fit(start, variance, whim = 0) {
  const options = newOptions([0, 1].map((parent) => ({ parent, link: 0 })));
  options[0].table[0] = 1;
  const lessons = [3, 1].map((importance, parent) => ({ options, parent, importance, whim }));
  const weights = new Float64Array(CLUE_COUNT).fill(start);
  return fitWeights(lessons, { weights, varianceOf: () => variance }, 200)[0];
}

it('finds the log odds of a clue that is right three times in four', () => {
  expect(fit(0, 1e9)).toBeCloseTo(Math.log(3), 2);
});

it('stays near a firm prior', () => {
  expect(fit(-2, 1e-4)).toBeCloseTo(-2, 1);
});

it('puts part of the exceptions down to whim', () => {
  // 3 / (p + 0.1) = 1 / (1 − p + 0.1) at p = 0.8, which is odds of 4.
  expect(fit(0, 1e9, 0.1)).toBeCloseTo(Math.log(4), 2);
});
