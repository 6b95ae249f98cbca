// Scores and fits the models that choose a page's kind and its standard columns.
// A folder has a file for each kind, such as product.jsonl, with one { url, html, truth } a line. marks.mjs lists the
// names in `truth`: an empty list means that the page has no such value, and a missing name that it is not labelled.
// A column with no labelled pages keeps its expected weights. Wrong answers are listed on standard error.

import { cached, groupBy } from '../../apps/api/dist/engine/collections.js';
import { readSubject, STANDARD_COLUMNS } from '../../apps/api/dist/engine/reading/index.js';
import { FITTED_MODEL } from '../../apps/api/dist/engine/reading/model/fittedModel.js';
import { share, sum } from '../../apps/api/dist/engine/statistics.js';
import { fitArguments, saveModel } from '../support/fitting.mjs';
import { fitModels } from './fitModels.mjs';
import { labelledPages } from './labelledPages.mjs';
import { MARKED_COLUMNS, markOf, wantedOf } from './marks.mjs';

const SCRIPT = 'bench/reading/fit.mjs';

const { flags, groups } = fitArguments(SCRIPT, labelledPages);
const fitted = flags.write || flags['leave-one-out'] ? fitModels(groups.flat()) : undefined;
if (flags.write) await saveModel(fitted.weights, 'reading/model', SCRIPT);
const bySite = new Map();
const weightsFor = (site) =>
  flags['leave-one-out']
    ? cached(bySite, site, () => fitted.weightsWithout(site))
    : (fitted?.weights ?? FITTED_MODEL);

for (const own of groups) {
  const table = {};
  for (const group of groupBy(own, ({ kind, isBare }) => `${kind} ${isBare}`)) {
    const [{ kind, isBare }] = group;
    for (const [name, { count, score }] of figuresOf(group)) {
      const row = (table[`${kind} ${name}`] ??= { pages: count });
      row[isBare ? 'nothing declared' : 'as published'] = Number(score.toFixed(3));
    }
  }
  console.log(own[0].folder);
  console.table(table);
}

/** The share of pages that are told to be of their kind, and for each column the F1 of one answer a page. */
function figuresOf(group) {
  const results = group.map((page) => ({
    page,
    subject: readSubject(page.view, undefined, weightsFor(page.site)),
  }));
  const isRightKind = ({ page, subject }) =>
    noting(page, 'kind', subject.kind, page.kind, Number(subject.kind === page.kind));
  const columns = MARKED_COLUMNS.filter((column) => STANDARD_COLUMNS[group[0].kind].includes(column)).flatMap(
    (column) => {
      const answers = results
        .map(({ page, subject }) => ({
          page,
          wanted: wantedOf(page, column),
          value: subject.answers[column]?.value ?? null,
        }))
        .filter(({ wanted, value }) => wanted && (wanted.length > 0 || value !== null));
      const marks = answers.map(({ page, wanted, value }) =>
        noting(page, column, value, wanted, markOf(page, column, value)),
      );
      const total = sum(
        answers.map(({ wanted, value }) => Number(wanted.length > 0) + Number(value !== null)),
      );
      return total === 0 ? [] : [[column, { count: answers.length, score: (2 * sum(marks)) / total }]];
    },
  );
  return [['kind', { count: group.length, score: share(results, isRightKind) }], ...columns];
}

/** Lists an answer that is not wholly right on standard error. */
function noting({ view, isBare }, column, value, wanted, mark) {
  if (mark < 1) {
    const [given, right] = [value, wanted].map((shown) => JSON.stringify(shown).slice(0, 150));
    console.error(`${isBare ? 'bare ' : ''}${column}: ${given}, not ${right}, on ${view.url}`);
  }
  return mark;
}
