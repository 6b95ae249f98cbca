import { expect, it } from 'vitest';
import { testsOfBar } from './testsOfBar.ts';

it.each([
  [{ from: 3.025, to: 3.20417 }, {}, { gte: 3.03, lt: 3.21 }],
  [{ from: 3.20417, to: 3.38333 }, {}, { gte: 3.21, lt: 3.39 }],
  [{ from: 3.92083, to: 4.1 }, { isLast: true }, { gte: 3.93, lte: 4.1 }],
  [{ from: 0.001234, to: 0.00156 }, { isFirst: true }, { gte: 0.00123, lt: 0.00156 }],
])('gives a value to one bar only: %j', (bar, place, tests) => {
  expect(testsOfBar(bar, place)).toEqual(tests);
});
