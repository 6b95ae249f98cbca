import { addSquare, solve } from '../support/matrices.mjs';

const MAX_STEPS = 50;
/** No weight moves further in one step, since Newton's method overshoots from a poor start. */
const MAX_MOVE = 1;
const SETTLED_MOVE = 0.02;

/**
 * Conditional logistic regression by Newton's method. A lesson has an `importance` and `options`. Each option has the
 * clues' `values` and a `merit` from 0 to 1, and the fit raises the merit of what is chosen. Each weight is drawn towards its `expected` value,
 * as by a normal prior of the given variance.
 */
export function regress(lessons, expected, variance, start = expected) {
  let weights = Float64Array.from(start);
  for (let step = 0; step < MAX_STEPS; step++) {
    const slope = weights.map((weight, i) => (expected[i] - weight) / variance);
    const curvature = Array.from(weights, (_, i) => weights.map((_, j) => (i === j ? 1 / variance : 0)));
    for (const lesson of lessons) learn(lesson, weights, slope, curvature);
    const moves = solve(curvature, slope);
    const furthest = Math.max(...moves.map(Math.abs));
    weights = weights.map((weight, i) => weight + moves[i] * Math.min(1, MAX_MOVE / furthest));
    if (furthest < SETTLED_MOVE) break;
  }
  return weights;
}

function learn({ options, importance }, weights, slope, curvature) {
  const scores = options.map(({ values }) => values.reduce((sum, value, i) => sum + value * weights[i], 0));
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((a, b) => a + b);
  const earned = options.reduce((sum, { merit }, at) => sum + merit * odds[at], 0);
  const mean = new Array(weights.length).fill(0);
  for (const [at, { values, merit }] of options.entries()) {
    const [chance, due] = [odds[at] / total, (merit * odds[at]) / earned];
    for (let i = 0; i < values.length; i++) {
      slope[i] += importance * (due - chance) * values[i];
      mean[i] += chance * values[i];
    }
    addSquare(curvature, values, importance * chance);
  }
  addSquare(curvature, mean, -importance);
}
