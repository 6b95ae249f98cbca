// Scores and fits the model that finds a page's main content.
// A folder has .jsonl, .jsonl.gz or .jsonl.br files, with one { url, html, truth: { body }, source } a line. A site is
// a host, and `source` gives a row of scores. Each folder counts the same in a fit, so keep articles apart from other kinds.

import { contentOf } from '../../apps/api/dist/engine/content/findMainContent.js';
import { plainTextOf } from '../../apps/api/dist/engine/content/index.js';
import { FITTED_MODEL } from '../../apps/api/dist/engine/content/model/fittedModel.js';
import { cached, groupBy } from '../../apps/api/dist/engine/collections.js';
import { fitArguments, saveModel } from '../support/fitting.mjs';
import { fitModel } from './fitModel.mjs';
import { compareTexts, summarize } from './measure.mjs';
import { readLabelledPages } from './readLabelledPages.mjs';

const { flags, groups } = fitArguments('bench/content/fit.mjs', readLabelledPages);
const modelWithout = flags.write || flags['leave-one-out'] ? fitModel(groups) : undefined;
const model = flags.write ? modelWithout() : FITTED_MODEL;
if (flags.write) await saveModel(model, 'content/model', 'bench/content/fit.mjs');

const models = new Map();
const modelFor = (site) => (flags['leave-one-out'] ? cached(models, site, () => modelWithout(site)) : model);
const rows = groupBy(groups.flat(), (page) => page.label).map((pages) => {
  const comparisons = pages.map(({ survey, site, body }) =>
    compareTexts(plainTextOf(survey.document, contentOf(survey, modelFor(site))), body),
  );
  const figures = Object.entries(summarize(comparisons)).map(([name, value]) => [
    name,
    Number(value.toFixed(3)),
  ]);
  return [pages[0].label, { pages: pages.length, ...Object.fromEntries(figures) }];
});
console.table(Object.fromEntries(rows));
