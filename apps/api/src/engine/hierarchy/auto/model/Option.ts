import { ALL_CLUES } from './Model.ts';

export const CLUE_COUNT = ALL_CLUES.length;

/** The score of a parent that nothing points to. A link from a list scores well above it, and the root, with no link, below. */
const UNSEEN_SCORE = -2;

/** One way to place a page: under a parent, by one of that parent's links to it or by none. */
export interface Choice {
  parent: number;
  link: number;
}

/** A choice, and what speaks for it. */
export interface Option extends Choice {
  /** Its clues' values start at `row` in a table that the page's options share, which halves their memory. */
  table: Float32Array;
  row: number;
  /** The habits of this site that it would be a case of, as indexes into the weights. */
  habits: readonly number[];
  /** The chances of a page's options add up to 1. */
  chance: number;
}

const NO_HABITS: readonly number[] = [];

/** Options for one page, with no clue measured yet. */
export function newOptions(choices: Choice[]): Option[] {
  const table = new Float32Array(choices.length * CLUE_COUNT);
  return choices.map(({ parent, link }, index) => ({
    parent,
    link,
    table,
    row: index * CLUE_COUNT,
    habits: NO_HABITS,
    chance: 0,
  }));
}

export function valuesOf({ table, row }: Option): Float32Array {
  return table.subarray(row, row + CLUE_COUNT);
}

function scoreOf({ table, row, habits }: Option, weights: Float64Array): number {
  let score = 0;
  for (let i = 0; i < CLUE_COUNT; i++) score += table[row + i] * weights[i];
  for (let i = 0; i < habits.length; i++) score += weights[habits[i]];
  return score;
}

/** Sets the chances of one page's options to the softmax of their scores. */
export function weigh(options: Option[], weights: Float64Array): void {
  let best = -Infinity;
  for (const option of options) {
    option.chance = scoreOf(option, weights);
    best = Math.max(best, option.chance);
  }
  let sum = 0;
  for (const option of options) {
    option.chance = Math.exp(option.chance - best);
    sum += option.chance;
  }
  for (const option of options) option.chance /= sum;
}

/** The chance that the parent is among a page's options at all. Without it, a lone guess would be a certainty. */
export function coverageOf(options: Option[], weights: Float64Array): number {
  const odds = options.reduce((sum, option) => sum + Math.exp(scoreOf(option, weights) - UNSEEN_SCORE), 0);
  return 1 - 1 / (1 + odds);
}

export function chanceOf(options: Option[], parent: number): number {
  let chance = 0;
  for (const option of options) if (option.parent === parent) chance += option.chance;
  return chance;
}

export function likeliestParent(options: Option[]): number | undefined {
  let likeliest: number | undefined;
  let highest = 0;
  for (const { parent } of options) {
    const chance = chanceOf(options, parent);
    if (chance > highest) [likeliest, highest] = [parent, chance];
  }
  return likeliest;
}

export function bestUnder(options: Option[], parent: number | undefined): Option | undefined {
  let best: Option | undefined;
  for (const option of options)
    if (option.parent === parent && option.chance > (best?.chance ?? -1)) best = option;
  return best;
}
