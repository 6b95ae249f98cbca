import type { Weights } from './Model.ts';

/** One feature of a model. */
export interface Clue<Option, Context> {
  name: string;
  /** The weight that fitting starts from and is drawn towards: 2 for, −2 against, 4 or more for what is near proof. */
  expected: number;
  /** From 0 to about 1. */
  measure: (option: Option, context: Context) => number | boolean;
}

/** Counts matter by their logarithm, and `many` counts as 1. */
export function logShare(count: number, many: number): number {
  return Math.log1p(Math.abs(count)) / Math.log1p(many);
}

/** The logarithm of an option's odds. */
export function scoreOf<Option, Context>(
  option: Option,
  context: Context,
  clues: Clue<Option, Context>[],
  fitted: Weights | undefined,
): number {
  return clues.reduce(
    (score, { name, expected, measure }) =>
      score + (fitted?.[name] ?? expected) * Number(measure(option, context)),
    0,
  );
}

/** Conditional logistic regression: the chance of each option. "None of them" scores 0, and has what is left over. */
export function chancesOf<Option, Context>(
  options: Option[],
  context: Context,
  clues: Clue<Option, Context>[],
  fitted: Weights | undefined,
): number[] {
  const odds = options.map((option) => Math.exp(scoreOf(option, context, clues, fitted)));
  const total = odds.reduce((sum, own) => sum + own, 1);
  return odds.map((own) => own / total);
}
