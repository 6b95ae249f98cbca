import type { OnProgress } from '../../Progress.ts';
import { progressCounter } from '../progressCounter.ts';
import { learnHabits, samePlace } from './learning/learnHabits.ts';
import { Consensus } from './model/Consensus.ts';
import { weightsOf, type Model } from './model/Model.ts';
import { weigh, type Option } from './model/Option.ts';
import { consult, shortlist } from './model/optionsOf.ts';
import { Dossier } from './survey/Dossier.ts';
import type { SiteCounts } from './survey/SiteCounts.ts';

/** After this many rounds of consulting each other, hardly any page changes its mind. */
export const ROUNDS = 3;

/** Gives every page its options with their final chances, and the weights that led to them. Corrections play no part yet. */
export function weighOptions(
  survey: SiteCounts,
  declared: Map<number, number>,
  model: Model,
  onProgress?: OnProgress,
): { options: Option[][]; weights: Float64Array } {
  const { site } = survey;
  const countPage = progressCounter('Weighing links', site.pages.length, onProgress);
  let weights = weightsOf(model.first);
  const options = site.pages.map((_, page) => {
    countPage();
    return shortlist(new Dossier(survey, page), weights, [site.pins.get(page), declared.get(page)]);
  });
  const weighAll = (): void => options.forEach((ofPage) => weigh(ofPage, weights));

  const countRound = progressCounter('Comparing pages', ROUNDS, onProgress);
  weights = weightsOf(model.later);
  for (let round = 1; round <= ROUNDS; round++) {
    consult(options, new Consensus(site, options, declared));
    if (round === 1) {
      weighAll();
      // Pages that declare nothing are seldom siblings of those that do, so those teach only about the template.
      weights = learnHabits(site, options, weights, {
        taught: [...declared],
        importance: 1,
        likenesses: [samePlace],
        isSettled: (page) => !declared.has(page),
      });
    }
    weighAll();
    countRound();
  }
  return { options, weights };
}
