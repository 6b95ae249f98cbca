import type { OnProgress } from '../../Progress.ts';
import type { Placement } from '../Placement.ts';
import { progressCounter } from '../progressCounter.ts';
import { NO_PAGE } from '../site/AddressBook.ts';
import type { Site } from '../site/readSite.ts';
import { declaredParents } from './declaredParents.ts';
import { Dossier } from './Dossier.ts';
import { FITTED_MODEL } from './fittedModel.ts';
import { maximumArborescence } from './maximumArborescence.ts';
import type { Model } from './Model.ts';
import { chanceOf, type Option } from './Option.ts';
import { reasonsFor } from './reasonsFor.ts';
import { Survey } from './Survey.ts';
import { weighOptions } from './weighOptions.ts';

/** The share of belief that a declared parent gets outright. The rest is shared out by the links. */
const TRUST_IN_DECLARATIONS = 0.9;
/** Above any score that links can give, so that a declaration gives way only to break a cycle of them. */
const DECLARED_SCORE = 1000;
/** Keeps the score of the least likely parent finite. */
const LEAST_CHANCE = 1e-12;
const MAX_CANDIDATES = 3;

/** The method `auto`: believe what is declared, weigh the links for the rest, and take the likeliest tree. */
export function placeByEvidence(
  site: Site,
  onProgress?: OnProgress,
  model: Model = FITTED_MODEL,
): Placement[] {
  const { pages, root, pins } = site;
  const survey = new Survey(site);
  const declared = declaredParents(site);
  const known = new Map([...declared].map(([page, { parent }]) => [page, parent]));
  for (const [page, parent] of pins) known.set(page, parent);
  const { options, weights } = weighOptions(survey, known, model, onProgress);

  const ranked = options.map((ofPage, page) => rankParents(ofPage, declared.get(page)?.parent, root));
  const edges = ranked.map((parents, page) => {
    const pin = pins.get(page);
    if (pin !== undefined || parents.length === 0) return [{ parent: pin ?? root, score: 0 }];
    return parents.map(({ parent, confidence }) => ({
      parent,
      score: parent === known.get(page) ? DECLARED_SCORE : Math.log(confidence + LEAST_CHANCE),
    }));
  });
  const count = progressCounter('Building the tree', pages.length, onProgress);
  return maximumArborescence(edges, root).map((edge, page) => {
    count();
    const parent = edge?.parent ?? NO_PAGE;
    const declaration = declared.get(page);
    return {
      parent,
      confidence: ranked[page].find((candidate) => candidate.parent === parent)?.confidence ?? null,
      reasons: [
        ...(declaration?.parent === parent ? [declaration.reason] : []),
        ...reasonsFor(new Dossier(survey, page), options[page], parent, weights),
      ],
      candidates: ranked[page].filter((candidate) => candidate.parent !== parent).slice(0, MAX_CANDIDATES),
    };
  });
}

/** The likeliest parents, and the root, which the tree can always fall back on. */
function rankParents(options: Option[], declared: number | undefined, root: number): Placement['candidates'] {
  const parents = new Set(options.map(({ parent }) => parent));
  const trust = declared === undefined ? 0 : TRUST_IN_DECLARATIONS;
  if (declared !== undefined) parents.add(declared);
  return Array.from(parents, (parent) => ({
    parent,
    confidence: (parent === declared ? trust : 0) + (1 - trust) * chanceOf(options, parent),
  }))
    .sort((a, b) => b.confidence - a.confidence)
    .filter(({ parent }, rank) => rank <= MAX_CANDIDATES || parent === root);
}
