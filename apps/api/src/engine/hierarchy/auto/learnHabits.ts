import type { Site } from '../site/readSite.ts';
import { fitWeights, sampleOf, type Lesson } from './fitWeights.ts';
import { chanceOf, NO_LINK, type Option } from './Option.ts';

/** What makes two options alike. Each value that a taught page meets is a habit, with a weight of its own. */
type Likeness = (site: Site, page: number, option: Option) => number | undefined;

const samePlace: Likeness = ({ graph }, _, { link }) => (link === NO_LINK ? undefined : graph.placeOf(link));
const sameBlock: Likeness = ({ graph }, _, { link }) => (link === NO_LINK ? undefined : graph.block[link]);
const sameParent: Likeness = (_, __, { parent }) => parent;
const sameFolderAndParent: Likeness = ({ above }, page, { parent }) => above[page] * above.length + parent;

/** A person corrects one page of many that are wrong in the same way, so it counts for many. */
const CORRECTION_IMPORTANCE = 10;
/** The pages that are already sure count this much in all, so that a lesson does not upset them. */
const SURE_IMPORTANCE = 50;
const SURE = 0.99;
/** A site's habits are free to take any weight. The general clues only bend. */
const HABIT_VARIANCE = 1;
const CLUE_VARIANCE = 0.1;
/** More lessons of one kind add time, and little else. */
const MAX_LESSONS = 200;
const STEPS = 40;

type Parentage = [page: number, parent: number];

/**
 * Fits the weights further to one site, from the parents that are `known` there, and notes in each option
 * the habits that it is a case of. This is how a correction moves the pages that were placed for the same reason.
 */
export function learnHabits(
  site: Site,
  options: Option[][],
  known: Map<number, number>,
  general: Float64Array,
): Float64Array {
  const teaching = [...known].filter(([page, parent]) => chanceOf(options[page], parent) > 0);
  if (teaching.length === 0) return general;
  const corrected = sampleOf(
    teaching.filter(([page]) => site.pins.has(page)),
    MAX_LESSONS,
  );
  const declared = sampleOf(
    teaching.filter(([page]) => !site.pins.has(page)),
    MAX_LESSONS,
  );
  const sure = sampleOf(surePlacements(options, known), MAX_LESSONS);

  // Pages that declare nothing are seldom siblings of those that do, so those teach only about the template.
  let weightCount = noteHabits(site, options, samePlace, [...corrected, ...declared], general.length);
  for (const likeness of [sameBlock, sameParent, sameFolderAndParent]) {
    weightCount = noteHabits(site, options, likeness, corrected, weightCount);
  }
  const lessonsOf = (pairs: Parentage[], importance: number): Lesson[] =>
    pairs.map(([page, parent]) => ({ options: options[page], parent, importance }));
  const lessons = [
    ...lessonsOf(corrected, CORRECTION_IMPORTANCE),
    ...lessonsOf(declared, 1),
    ...lessonsOf(sure, SURE_IMPORTANCE / sure.length),
  ];
  const weights = new Float64Array(weightCount);
  weights.set(general);
  const varianceOf = (index: number): number => (index < general.length ? CLUE_VARIANCE : HABIT_VARIANCE);
  return fitWeights(lessons, { weights, varianceOf }, STEPS);
}

function surePlacements(options: Option[][], known: Map<number, number>): Parentage[] {
  return options.flatMap((ofPage, page): Parentage[] => {
    const best = known.has(page) ? undefined : ofPage.find(({ parent }) => chanceOf(ofPage, parent) > SURE);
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
