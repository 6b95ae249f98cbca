// Scores and fits the weights of the tree method `auto` on labelled sites.
// A folder has a .jsonl, .jsonl.gz or .jsonl.br file for each site, as gather.mjs writes them. A line is
// { url, html, parent, cuts }, with the home page first. `parent` is null for a page that is not scored, and `cuts` are
// the ranges of `html` that the blind track removes. Each folder counts the same in a fit. The clues of the later rounds
// are measured once, after a first round that is fitted on all the sites, also when one is left out.

import { FITTED_MODEL } from '../../apps/api/dist/engine/hierarchy/auto/model/fittedModel.js';
import { fitArguments, saveModel } from '../support/fitting.mjs';
import { fitModels } from './fitModels.mjs';
import { readLabelledSites } from './readLabelledSites.mjs';
import { scoreSite } from './scoreSite.mjs';

const { flags, groups } = fitArguments('bench/hierarchy/fit.mjs', readLabelledSites);
const fitted = flags.write || flags['leave-one-out'] ? fitModels(groups) : undefined;
const model = flags.write ? fitted.model : FITTED_MODEL;
if (flags.write) await saveModel(model, 'hierarchy/auto/model', 'bench/hierarchy/fit.mjs');
const modelFor = (site) => (flags['leave-one-out'] ? fitted.modelWithout(site) : model);
for (const group of groups) report(group.map((site) => [site.name, scoreSite(site, modelFor(site))]));

function report(rows) {
  const figures = Object.keys(rows[0][1]);
  const table = Object.fromEntries([...rows.map(([name]) => [name, {}]), ['mean', {}]]);
  for (const figure of figures) {
    const scored = rows.filter(([, score]) => score[figure] !== undefined);
    if (scored.length === 0) continue;
    const values = scored.map(([name, score]) => [name, score[figure]]);
    const mean = values.reduce((sum, [, value]) => sum + value, 0) / values.length;
    for (const [name, value] of [...values, ['mean', mean]]) table[name][figure] = Number(value.toFixed(3));
  }
  console.table(table, figures);
}
