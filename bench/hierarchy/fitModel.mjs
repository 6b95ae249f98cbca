import { Consensus } from '../../apps/api/dist/engine/hierarchy/auto/Consensus.js';
import { Dossier } from '../../apps/api/dist/engine/hierarchy/auto/Dossier.js';
import { CLUES } from '../../apps/api/dist/engine/hierarchy/auto/clues.js';
import { fitWeights, sampleOf } from '../../apps/api/dist/engine/hierarchy/auto/fitWeights.js';
import { ALL_CLUES, weightsOf } from '../../apps/api/dist/engine/hierarchy/auto/Model.js';
import { consult, optionsOf, shortlist } from '../../apps/api/dist/engine/hierarchy/auto/optionsOf.js';
import { Survey } from '../../apps/api/dist/engine/hierarchy/auto/Survey.js';
import { readSite } from '../../apps/api/dist/engine/hierarchy/site/readSite.js';

/** How much each track of a site counts. A site's pages share its habits, so its size does not count. */
const IMPORTANCE = { blind: 100, opaque: 70, declared: 30 };
const LESSONS_PER_TRACK = 150;
/** Small, since a few dozen sites are few independent cases. */
const VARIANCE = 0.3;
const STEPS = 80;

/** Measures the clues on each track of a labelled site, once for all the fits that use it. */
export function prepare({ tracks, parents }) {
  return Object.entries(tracks).map(([track, summaries]) => {
    const survey = new Survey(readSite(summaries, undefined, []));
    const options = summaries.map((_, page) => optionsOf(new Dossier(survey, page)));
    const labelled = [...parents].filter(([page, parent]) =>
      options[page].some((one) => one.parent === parent),
    );
    return {
      survey,
      options,
      labelled: sampleOf(labelled, LESSONS_PER_TRACK),
      importance: IMPORTANCE[track],
    };
  });
}

/** Fits the first round, runs it, and fits the later rounds on its outcome. Declarations are not looked at. */
export function fitModel(prepared) {
  const first = fitRound(CLUES, prepared, ({ options }) => options);
  const later = fitRound(ALL_CLUES, prepared, ({ options, survey }) => {
    const weights = weightsOf(first);
    const best = options.map((ofPage) =>
      shortlist(ofPage, weights, [survey.site.root]).map((one) => ({ ...one, values: [...one.values] })),
    );
    consult(best, new Consensus(survey, best, new Map()));
    return best;
  });
  return { first, later };
}

function fitRound(clues, prepared, optionsIn) {
  const lessons = prepared.flatMap((track) => {
    const options = optionsIn(track);
    const importance = track.importance / track.labelled.length;
    return track.labelled.map(([page, parent]) => ({ options: options[page], parent, importance }));
  });
  const prior = { weights: clues.map(({ expected }) => expected), varianceOf: () => VARIANCE };
  const weights = fitWeights(lessons, prior, STEPS);
  return Object.fromEntries(clues.map(({ name }, index) => [name, Number(weights[index].toFixed(2))]));
}
