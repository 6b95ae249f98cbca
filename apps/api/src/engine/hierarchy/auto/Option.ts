export const NO_LINK = -1;

/** One way to place a page: under a parent, by one of that parent's links to it or by none. */
export interface Option {
  page: number;
  parent: number;
  link: number;
  /** The value of each clue. */
  values: number[];
  /** The site's own habits that it would be a case of, as indexes into the weights. */
  habits: number[];
  /** The chances of a page's options add up to 1. */
  chance: number;
}

export function scoreOf({ values, habits }: Option, weights: ArrayLike<number>): number {
  let score = 0;
  for (let i = 0; i < values.length; i++) score += values[i] * weights[i];
  for (const habit of habits) score += weights[habit];
  return score;
}

/** Sets the chances of one page's options to the softmax of their scores. */
export function weigh(options: Option[], weights: ArrayLike<number>): void {
  let best = -Infinity;
  for (const option of options) best = Math.max(best, (option.chance = scoreOf(option, weights)));
  let sum = 0;
  for (const option of options) sum += option.chance = Math.exp(option.chance - best);
  for (const option of options) option.chance /= sum;
}

export function chanceOf(options: Option[], parent: number): number {
  let chance = 0;
  for (const option of options) if (option.parent === parent) chance += option.chance;
  return chance;
}
