import type { OnProgress } from '../../Progress.ts';
import type { Placement } from '../Placement.ts';
import { progressCounter } from '../progressCounter.ts';
import { NO_PAGE } from '../site/AddressBook.ts';
import type { Site } from '../site/readSite.ts';
import { declaredParents } from './declaredParents.ts';
import { doubtRivals } from './doubtRivals.ts';
import { flattenSeries } from './flattenSeries.ts';
import { followCorrections } from './learning/followCorrections.ts';
import { maximumArborescence } from './maximumArborescence.ts';
import { FITTED_MODEL } from './model/fittedModel.ts';
import type { Model } from './model/Model.ts';
import { chanceOf, coverageOf, type Option } from './model/Option.ts';
import { nameOf, reasonsFor } from './reasonsFor.ts';
import { SiteCounts } from './survey/SiteCounts.ts';
import { weighOptions } from './weighOptions.ts';

/** The share of belief that a declared parent gets outright. Links share out the rest, so one that they contradict is not sure. */
const TRUST_IN_DECLARATIONS = 0.8;
/** Above any score that links can give, so that a declaration gives way only to break a cycle of them. */
const DECLARED_SCORE = 1000;
/** Keeps the score of the least likely parent finite. */
const MIN_CHANCE = 1e-12;
const MAX_CANDIDATES = 3;

/** The method `auto`: believe what is declared, weigh the links for the rest, and take the likeliest tree. */
export function placeByEvidence(
  site: Site,
  onProgress?: OnProgress,
  model: Model = FITTED_MODEL,
): Placement[] {
  const { pages, root, pins } = site;
  const survey = new SiteCounts(site);
  const declarations = declaredParents(survey);
  const allDeclared = new Map([...declarations].map(([page, { parent }]) => [page, parent]));
  const { options, weights: untaught } = weighOptions(survey, allDeclared, model, onProgress);
  const { weights, declared, leaders } = followCorrections(survey, options, allDeclared, untaught);
  const rivals = doubtRivals(survey, options, new Set([...declared.keys(), ...pins.keys()]));

  const ranked = options.map((ofPage, page) => rankParents(ofPage, weights, declared.get(page), root));
  const edges = ranked.map((parents, page) => {
    const pin = pins.get(page);
    if (pin !== undefined || parents.length === 0) return [{ parent: pin ?? root, score: 0 }];
    return parents.map(({ parent, confidence }) => ({
      parent,
      score: parent === declared.get(page) ? DECLARED_SCORE : Math.log(confidence + MIN_CHANCE),
    }));
  });
  const count = progressCounter('Building the tree', pages.length, onProgress);
  const placements = maximumArborescence(edges, root).map((edge, page) => {
    count();
    const parent = edge?.parent ?? NO_PAGE;
    const declaration = declarations.get(page);
    const rival = rivals.get(page);
    const leader = parent === ranked[page].at(0)?.parent ? leaders.get(page) : undefined;
    return {
      parent,
      follows: leader,
      confidence: ranked[page].find((candidate) => candidate.parent === parent)?.confidence ?? null,
      reasons: distinct([
        ...(declaration?.parent === parent ? [declaration.reason] : []),
        ...(leader === undefined
          ? []
          : [`it was placed as ${nameOf(site, leader)} was, which has been corrected`]),
        ...reasonsFor(site, page, options[page], parent, weights),
        ...(rival === undefined || rival === parent
          ? []
          : [`but ${nameOf(site, rival)} lists it in a second hierarchy`]),
      ]),
      candidates: ranked[page].filter((candidate) => candidate.parent !== parent).slice(0, MAX_CANDIDATES),
    };
  });
  return flattenSeries(site, placements, (page) => pins.has(page) || declared.has(page) || leaders.has(page));
}

/** A name can be both a declaration and a clue. */
function distinct(reasons: string[]): string[] {
  return [...new Set(reasons)];
}

/** The likeliest parents, and the root, which the tree can always fall back on. */
function rankParents(
  options: Option[],
  weights: Float64Array,
  declared: number | undefined,
  root: number,
): Placement['candidates'] {
  const parents = new Set(options.map(({ parent }) => parent));
  const trust = declared === undefined ? 0 : TRUST_IN_DECLARATIONS;
  const rest = (1 - trust) * coverageOf(options, weights);
  if (declared !== undefined) parents.add(declared);
  return Array.from(parents, (parent) => ({
    parent,
    confidence: (parent === declared ? trust : 0) + rest * chanceOf(options, parent),
  }))
    .sort((a, b) => b.confidence - a.confidence)
    .filter(({ parent }, rank) => rank <= MAX_CANDIDATES || parent === root);
}
