import { sampleOf } from '../../apps/api/dist/engine/hierarchy/auto/learning/fitWeights.js';
import { CLUES } from '../../apps/api/dist/engine/hierarchy/auto/model/clues.js';
import { Consensus } from '../../apps/api/dist/engine/hierarchy/auto/model/Consensus.js';
import { ALL_CLUES, weightsOf } from '../../apps/api/dist/engine/hierarchy/auto/model/Model.js';
import { consult, optionsOf, shortlist } from '../../apps/api/dist/engine/hierarchy/auto/model/optionsOf.js';
import { Dossier } from '../../apps/api/dist/engine/hierarchy/auto/survey/Dossier.js';
import { SiteCounts } from '../../apps/api/dist/engine/hierarchy/auto/survey/SiteCounts.js';
import { readSite } from '../../apps/api/dist/engine/hierarchy/site/readSite.js';
import { Regression } from './Regression.mjs';

/** How much each track of a site counts. A site's pages share its habits, so its size does not count. */
const IMPORTANCE = { blind: 100, opaque: 70, declared: 30 };
const LESSONS_PER_TRACK = 100;
/** Some labels follow a hierarchy that no clue could choose. */
const WHIM = 0.1;
/** The variance is small, since a few dozen sites are few independent cases. */
const PRIOR = { weights: weightsOf({}), varianceOf: () => 0.2 };

/**
 * Fits the first round, runs it, and fits the later rounds on its outcome. Declarations are not looked at. Each group
 * of sites counts the same. The clues are measured only once, also for the models that leave a site out.
 */
export function fitModels(groups) {
  const sites = groups.flat();
  const bySite = groups.flatMap((group) =>
    group.map((site) => tracksOf(site, sites.length / groups.length / group.length)),
  );
  const regressionOn = (lessonsIn) =>
    new Regression(
      bySite.map((tracks) => tracks.flatMap(lessonsIn)),
      PRIOR,
    );
  const first = regressionOn((track) =>
    lessonsOf(track, (page) => optionsOf(new Dossier(track.survey, page))),
  );
  const later = regressionOn((track) => {
    const options = afterFirstRound(track.survey, first.weights);
    return lessonsOf(track, (page) => options[page]);
  });
  return {
    model: modelOf(first.weights, later.weights),
    modelWithout: (site) =>
      modelOf(...[first, later].map((round) => round.weightsWithout(sites.indexOf(site)))),
  };
}

function tracksOf({ tracks, parents }, weight) {
  const sample = sampleOf([...parents], LESSONS_PER_TRACK);
  return Object.entries(tracks).map(([name, summaries]) => ({
    survey: new SiteCounts(readSite(summaries, undefined, [])),
    sample,
    importance: (weight * IMPORTANCE[name]) / sample.length,
  }));
}

function lessonsOf({ sample, importance }, optionsAt) {
  return sample.map(([page, parent]) => ({ options: optionsAt(page), parent, importance, whim: WHIM }));
}

function afterFirstRound(survey, weights) {
  const options = survey.site.pages.map((_, page) => shortlist(new Dossier(survey, page), weights));
  consult(options, new Consensus(survey.site, options, new Map()));
  return options;
}

function modelOf(first, later) {
  const named = (clues, weights) =>
    Object.fromEntries(clues.map(({ name }, index) => [name, Number(weights[index].toFixed(2))]));
  return { first: named(CLUES, first), later: named(ALL_CLUES, later) };
}
