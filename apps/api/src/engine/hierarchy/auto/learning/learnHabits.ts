import { NO_LINK } from '../../site/LinkGraph.ts';
import type { Site } from '../../site/readSite.ts';
import { chanceOf, type Option } from '../model/Option.ts';
import { fitWeights, sampleOf, type Lesson } from './fitWeights.ts';

/** What makes two options alike. Each value that a taught page meets is a habit, with a weight of its own. */
type Likeness = (site: Site, page: number, option: Option) => number | undefined;

export const samePlace: Likeness = ({ graph }, _, { link }) =>
  link === NO_LINK ? undefined : graph.placeOf(link);
export const sameBlock: Likeness = ({ graph }, _, { link }) =>
  link === NO_LINK ? undefined : graph.block[link];
export const sameParent: Likeness = (_, __, { parent }) => parent;
export const sameFolderAndParent: Likeness = ({ above }, page, { parent }) =>
  above[page] * above.length + parent;

export type Parentage = [page: number, parent: number];

export interface Teaching {
  taught: Parentage[];
  /** How many pages each of them counts for. */
  importance: number;
  likenesses: Likeness[];
  /** Whether a page, if it is sure of its parent, should stay so. */
  isSettled: (page: number) => boolean;
}

/** The pages that are already sure count this much in all, so that a lesson does not upset them. */
const SURE_IMPORTANCE = 50;
const SURE = 0.99;
/** A site's habits are free to take any weight. The general clues only bend. */
const HABIT_VARIANCE = 1;
const CLUE_VARIANCE = 0.1;
/** More lessons of one kind add time, and little else. */
const MAX_LESSONS = 200;
const STEPS = 40;

/** Fits the weights further to one site, and notes in each option the habits that it is a case of. */
export function learnHabits(
  site: Site,
  options: Option[][],
  general: Float64Array,
  teaching: Teaching,
): Float64Array {
  const { importance, likenesses, isSettled } = teaching;
  const taught = sampleOf(
    teaching.taught.filter(([page, parent]) => chanceOf(options[page], parent) > 0),
    MAX_LESSONS,
  );
  if (taught.length === 0) return general;
  const sure = sampleOf(surePlacements(options, isSettled), MAX_LESSONS);
  const lessonsOf = (pairs: Parentage[], importance: number): Lesson[] =>
    pairs.map(([page, parent]) => ({ options: options[page], parent, importance }));
  const lessons = [...lessonsOf(taught, importance), ...lessonsOf(sure, SURE_IMPORTANCE / sure.length)];

  let weightCount = general.length;
  for (const likeness of likenesses) weightCount = noteHabits(site, options, likeness, taught, weightCount);
  const weights = new Float64Array(weightCount);
  weights.set(general);
  const varianceOf = (index: number): number => (index < general.length ? CLUE_VARIANCE : HABIT_VARIANCE);
  return fitWeights(lessons, { weights, varianceOf }, STEPS);
}

function surePlacements(options: Option[][], isSettled: Teaching['isSettled']): Parentage[] {
  return options.flatMap((ofPage, page): Parentage[] => {
    const best = isSettled(page) ? ofPage.find(({ parent }) => chanceOf(ofPage, parent) > SURE) : undefined;
    return best ? [[page, best.parent]] : [];
  });
}

/** Numbers the habits met on the taught pages, from `firstIndex`, and returns the index after the last. */
function noteHabits(
  site: Site,
  options: Option[][],
  keyOf: Likeness,
  taught: Parentage[],
  firstIndex: number,
): number {
  const keys = new Set(taught.flatMap(([page]) => options[page].map((option) => keyOf(site, page, option))));
  keys.delete(undefined);
  const indexes = new Map([...keys].map((key, offset) => [key, firstIndex + offset]));
  for (const [page, ofPage] of options.entries()) {
    for (const option of ofPage) {
      const index = indexes.get(keyOf(site, page, option));
      if (index !== undefined) option.habits = option.habits.concat(index);
    }
  }
  return firstIndex + indexes.size;
}
