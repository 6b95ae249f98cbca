import { placeByEvidence } from '../../apps/api/dist/engine/hierarchy/auto/placeByEvidence.js';
import { readSite } from '../../apps/api/dist/engine/hierarchy/site/readSite.js';
import { topicsOf } from '../../apps/api/dist/engine/hierarchy/topicsOf.js';

const CORRECTIONS = 5;
/** With fewer errors, a share of them says little. */
const MIN_ERRORS = 2 * CORRECTIONS;

/** A model's figures on one labelled site. Those that need more errors than it makes are left out. */
export function scoreSite({ tracks, parents }, model) {
  const [declared, blind, opaque] = [tracks.declared, tracks.blind, tracks.opaque].map((summaries) =>
    scoreTrack(summaries, parents, model),
  );
  return {
    declared: declared.right,
    blind: blind.right,
    opaque: opaque.right,
    taught: blind.taught,
    'opaque taught': opaque.taught,
    followed: blind.followed,
    'opaque followed': opaque.followed,
    'blind confidence': blind.confidence,
    doubted: blind.doubted,
    'opaque doubted': opaque.doubted,
  };
}

function scoreTrack(summaries, parents, model) {
  const labelled = [...parents.keys()];
  const correctionOf = (page) => ({ url: summaries[page].url, parent: summaries[parents.get(page)].url });
  const errorsIn = (topics) => labelled.filter((page) => topics[page].parent !== correctionOf(page).parent);
  function infer(corrected) {
    const site = readSite(summaries, undefined, corrected.map(correctionOf));
    return topicsOf(site, placeByEvidence(site, undefined, model));
  }

  const topics = infer([]);
  const errors = errorsIn(topics);
  const figures = {
    right: 1 - errors.length / labelled.length,
    confidence: labelled.reduce((sum, page) => sum + topics[page].confidence, 0) / labelled.length,
  };
  if (errors.length < MIN_ERRORS) return figures;
  const spread = Array.from(
    { length: CORRECTIONS },
    (_, i) => errors[Math.floor((i * errors.length) / CORRECTIONS)],
  );
  const leastSure = labelled.toSorted((a, b) => topics[a].confidence - topics[b].confidence);
  const tenth = new Set(leastSure.slice(0, Math.ceil(labelled.length / 10)));
  const taught = infer(spread);
  const stillWrong = new Set(errorsIn(taught));
  const followers = labelled.filter((page) => taught[page].follows !== null);
  return {
    ...figures,
    taught: 1 - stillWrong.size / (errors.length - CORRECTIONS),
    followed:
      followers.length > 0
        ? followers.filter((page) => !stillWrong.has(page)).length / followers.length
        : undefined,
    doubted: errors.filter((page) => tenth.has(page)).length / errors.length,
  };
}
