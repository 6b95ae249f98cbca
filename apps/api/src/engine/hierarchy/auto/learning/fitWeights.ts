import { chanceOf, CLUE_COUNT, weigh, type Option } from '../model/Option.ts';

/** A page whose parent is known. */
export interface Lesson {
  options: Option[];
  parent: number;
  importance: number;
  /** The chance that the parent was chosen for no reason that clues can show. Such lessons then bend no weight. */
  whim?: number;
}

export interface Prior {
  /** The weights to start from, and to stay near. */
  weights: ArrayLike<number>;
  /** How far each may be expected to move: the variance of a normal distribution. */
  varianceOf: (index: number) => number;
}

/** Adam's step size and its two decay rates. */
const STEP = 0.3;
const MOMENTUM = 0.8;
const MEMORY = 0.99;
/** Keeps the step finite where there is no slope. */
const TINY = 1e-9;

/** Conditional logistic regression: the weights that make the known parents most likely, given a prior. */
export function fitWeights(lessons: Lesson[], prior: Prior, steps: number): Float64Array {
  const weights = Float64Array.from(prior.weights);
  const [velocity, spread] = [new Float64Array(weights.length), new Float64Array(weights.length)];
  for (let step = 1; step <= steps; step++) {
    const slope = weights.map((weight, i) => (prior.weights[i] - weight) / prior.varianceOf(i));
    for (const lesson of lessons) addSlope(slope, lesson, weights);
    const size = (STEP * (1 - (step - 1) / steps)) / (1 - MOMENTUM ** step);
    const warmth = 1 - MEMORY ** step;
    for (let i = 0; i < weights.length; i++) {
      velocity[i] = MOMENTUM * velocity[i] + (1 - MOMENTUM) * slope[i];
      spread[i] = MEMORY * spread[i] + (1 - MEMORY) * slope[i] ** 2;
      weights[i] += (size * velocity[i]) / (Math.sqrt(spread[i] / warmth) + TINY);
    }
  }
  return weights;
}

/** The slope of the log of the known parent's chance, which is the sum of its options' chances and of any whim. */
export function addSlope(slope: Float64Array, lesson: Lesson, weights: Float64Array): void {
  const { options, parent, importance, whim = 0 } = lesson;
  weigh(options, weights);
  const right = chanceOf(options, parent);
  if (right === 0) return;
  for (const option of options) {
    const { chance, table, row, habits } = option;
    const pull = (importance * chance * (Number(option.parent === parent) - right)) / (right + whim);
    for (let i = 0; i < CLUE_COUNT; i++) slope[i] += pull * table[row + i];
    for (const habit of habits) slope[habit] += pull;
  }
}

/** An even sample of at most `size`, in order. */
export function sampleOf<T>(items: T[], size: number): T[] {
  const stride = Math.ceil(items.length / size);
  return items.filter((_, index) => index % stride === 0);
}
