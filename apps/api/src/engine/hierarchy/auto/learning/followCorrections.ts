import { Consensus } from '../model/Consensus.ts';
import { likeliestParent, weigh, type Option } from '../model/Option.ts';
import { consult } from '../model/optionsOf.ts';
import type { SiteCounts } from '../survey/SiteCounts.ts';
import { ROUNDS } from '../weighOptions.ts';
import { learnHabits, sameBlock, sameFolderAndParent, sameParent, samePlace } from './learnHabits.ts';
import { Precedents } from './Precedents.ts';

/** A person corrects one page of many that are wrong in the same way, so it counts for many. */
const CORRECTION_IMPORTANCE = 10;
/** One correction of a declared parent is an exception. This many of a kind choose another hierarchy. */
const MIN_TO_OVERRULE = 2;

export interface Following {
  weights: Float64Array;
  /** The declared parents that still hold. */
  declared: Map<number, number>;
  /** By page that has moved: the corrected page that it followed. */
  leaders: Map<number, number>;
}

/**
 * Weighs the options again, having learned from the corrections. A page may change its parent only as a
 * corrected page did that had been placed for the same reason. Any other keeps the chances that it had.
 */
export function followCorrections(
  survey: SiteCounts,
  options: Option[][],
  allDeclared: Map<number, number>,
  untaughtWeights: Float64Array,
): Following {
  const { site } = survey;
  const { pins } = site;
  const leaders = new Map<number, number>();
  if (pins.size === 0) return { weights: untaughtWeights, declared: allDeclared, leaders };
  const precedents = new Precedents(survey, options, allDeclared);
  const isOverruled = (page: number): boolean =>
    precedents.of(page, options[page]).filter((corrected) => allDeclared.has(corrected)).length >=
    MIN_TO_OVERRULE;
  const declared = new Map(
    [...allDeclared].filter(([page]) => site.firstPage[page] !== page || !isOverruled(page)),
  );
  const known = new Map([...declared, ...pins]);
  const untaughtChances = options.map((ofPage) => ofPage.map(({ chance }) => chance));
  const weights = learnHabits(site, options, untaughtWeights, {
    taught: [...pins],
    importance: CORRECTION_IMPORTANCE,
    likenesses: [samePlace, sameBlock, sameParent, sameFolderAndParent],
    isSettled: (page) => !known.has(page),
  });

  function reweigh(ofPage: Option[], page: number): void {
    weigh(ofPage, weights);
    leaders.delete(page);
    const parent = likeliestParent(ofPage);
    if (known.has(page) || parent === precedents.untaughtParentOf(page)) return;
    const leader = precedents
      .of(
        page,
        ofPage.filter((option) => option.parent === parent),
      )
      .at(0);
    if (leader !== undefined) leaders.set(page, leader);
    else for (const [index, option] of ofPage.entries()) option.chance = untaughtChances[page][index];
  }
  options.forEach(reweigh);
  for (let round = 1; round <= ROUNDS; round++) {
    consult(options, new Consensus(site, options, known));
    options.forEach(reweigh);
  }
  for (const [page, parent] of allDeclared) if (!leaders.has(page)) declared.set(page, parent);
  return { weights, declared, leaders };
}
