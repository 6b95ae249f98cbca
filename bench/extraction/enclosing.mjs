// Encloses parts of labelled lists as a person would, and scores the table that is offered first. Build first.
// Usage: node bench/extraction/enclosing.mjs SITE.jsonl.gz...
// A line is {url, html, records}, with the values of each record by field. The first page of each site is used.

import { readDocument } from '../../apps/api/dist/engine/html/index.js';
import { enclose, findRecords, learn, visibleSlots } from '../../apps/api/dist/engine/index.js';
import { mean } from '../../apps/api/dist/engine/statistics.js';
import { f1 } from '../support/figures.mjs';
import { pagesIn } from '../support/labelledSites.mjs';

const textsOf = (value) => [value ?? []].flat(2).map((text) => text.replace(/\s/g, ''));

/** The labels have no offsets. A rule that is learned from two of them shows where their values are. */
function blocksOn(page) {
  const labels = page.records.map((record) => textsOf(Object.values(record)));
  const longest = new Set(labels.map((texts) => texts.toSorted((a, b) => b.length - a.length)[0]));
  const records = findRecords(learn(page.records.slice(0, 2), [page]), page)
    .map(({ cells }) => Object.values(cells))
    .filter((cells) => cells.some(({ value }) => textsOf(value).some((text) => longest.has(text))))
    .map((cells) => cells.flatMap(({ spans }) => spans).sort((a, b) => a.start - b.start));
  const { start } = records[0][0];
  const document = readDocument(page.html);
  let box = document.nodeAt(start);
  while (document.end(box) < records.at(-1).at(-1).end) box = document.parent(box);
  return {
    'the first two records': { start, end: records[1].at(-1).end },
    'the first value of one record to that of the next': { start, end: records[1][0].end },
    'the first record': { start, end: records[0].at(-1).end },
    'the element around the list': { start: document.start(box), end: document.end(box) },
  };
}

/** For each labelled field, the F1 of the values of the slot that holds it best. */
function score(rule, page) {
  const rows = findRecords(rule, page, { slots: 'all' });
  const columns = visibleSlots(rule).map(({ id }) => rows.flatMap(({ cells }) => textsOf(cells[id].value)));
  const fields = Object.keys(page.records[0])
    .map((field) => page.records.flatMap((record) => textsOf(record[field])))
    .filter(({ length }) => length > 0);
  const slots = mean(fields.map((wanted) => Math.max(...columns.map((found) => f1(found, wanted)))));
  return { isCountRight: rows.length === page.records.length, slots };
}

const scores = {};
for (const file of process.argv.slice(2)) {
  const [page] = pagesIn(file);
  for (const [name, block] of Object.entries(blocksOn(page)))
    (scores[name] ??= []).push(score(enclose(page, block)[0], page));
}
for (const [name, sites] of Object.entries(scores)) {
  const right = sites.filter(({ isCountRight }) => isCountRight).length;
  const slots = mean(sites.map((site) => site.slots)).toFixed(3);
  console.log(`${name}: right number of rows on ${right} of ${sites.length} sites, best slots ${slots}`);
}
