// Scores rules on labelled sites, as the F1 of each field's values, averaged over fields. Build first.
// Usage: node bench/extraction/score.mjs FOLDER...
// A folder has a file of JSON Lines for each site. A line is { url, html } with `truth`, the values of a detail page by
// field, or `records`, a list of such. A value counts if it is on the right page, whatever its spaces.

import { addTo } from '../../apps/api/dist/engine/collections.js';
import { discover, extract, InputError, learn } from '../../apps/api/dist/engine/index.js';
import { mean } from '../../apps/api/dist/engine/statistics.js';
import { f1 } from '../support/figures.mjs';
import { labelledSites } from '../support/labelledSites.mjs';

const TRAINING_PAGES = 3;
/** The labelled fields that a standard column stands for. */
const STANDARD = { name: 'title', title: 'title', price: 'price', was: 'old_price' };

const listOf = (cell) => [cell ?? []].flat(2);
const withoutSpaces = (value) => String(value).normalize().replace(/\s/g, '');
const asAmount = (value) => String(value).replace(/[.,]00\b|\D/g, '');
const fieldsOf = (rows) => [
  ...new Set(rows.flatMap((row) => Object.keys(row).filter((field) => listOf(row[field]).length > 0))),
];

/** One column of several pages' tables, each value with the number of its page. */
const columnOf = (tables, field, spell = withoutSpaces) =>
  tables.flatMap((rows, page) =>
    rows.flatMap((row) => listOf(row[field]).map((value) => `${page}:${spell(value)}`)),
  );

/** The F1 of each field that the examples have. Examples that are refused score nothing. */
function taught(examples, training, pages) {
  const fields = fieldsOf(examples).filter((field) => field !== '_url');
  const wanted = pages.map(({ records, truth }) => records ?? [truth]);
  try {
    const rule = learn(examples, training);
    const found = pages.map((page) => extract(rule, page));
    return fields
      .filter((field) => columnOf(wanted, field).length > 0)
      .map((field) => f1(columnOf(found, field), columnOf(wanted, field)));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return fields.map(() => 0);
  }
}

function* scoresOfDetails(pages) {
  const training = pages.slice(0, TRAINING_PAGES);
  const examples = training.map(({ url, truth }) => ({ _url: url, ...truth }));
  for (const count of [1, TRAINING_PAGES]) {
    const scores = taught(examples.slice(0, count), training, pages.slice(TRAINING_PAGES));
    yield [`Detail pages, ${count} labelled`, scores];
  }
}

function* scoresOfLists(pages) {
  yield ['Lists, two examples', taught(pages[0].records.slice(0, 2), [pages[0]], pages)];
  const wanted = pages.map(({ records }) => records);
  const found = pages.map((page) => discover([page], { limit: 1 }).flatMap((rule) => extract(rule, page)));
  for (const field of fieldsOf(wanted.flat())) {
    const scoreOf = (column, spell) => f1(columnOf(found, column, spell), columnOf(wanted, field, spell));
    yield [
      'Lists, no examples, best column',
      Math.max(0, ...fieldsOf(found.flat()).map((column) => scoreOf(column))),
    ];
    const name = STANDARD[field];
    if (name)
      yield [`Lists, no examples, ${name}`, scoreOf(name, name === 'title' ? withoutSpaces : asAmount)];
  }
}

for (const folder of process.argv.slice(2)) {
  const tasks = new Map();
  for (const { pages } of labelledSites(folder))
    for (const [task, scores] of pages[0].records ? scoresOfLists(pages) : scoresOfDetails(pages))
      addTo(tasks, task, scores);
  console.log(folder);
  for (const [task, scores] of tasks)
    console.log(`  ${task}: ${mean(scores.flat()).toFixed(3)}, of ${scores.flat().length} fields`);
}
