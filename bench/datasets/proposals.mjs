// Scores the datasets that are proposed for labelled sites, each site by itself.
// Usage: node bench/datasets/proposals.mjs FOLDER [all|tuned|aside]
// A page has `url`, `html`, and `truth` ({ field: [values] }) if it is about one thing or `records` if it is a list.

import { extract } from '../../apps/api/dist/engine/extraction/index.js';
import { findDatasets } from '../../apps/api/dist/engine/index.js';
import { mean, share } from '../../apps/api/dist/engine/statistics.js';
import { labelledSites } from '../support/labelledSites.mjs';

/** A field is found if one column has this share of its values. */
const MOST = 0.8;
const bare = (text) => text.replace(/[^\p{L}\p{N}]/gu, '');
/** A label may be a whole text of which the column has the value alone, or the reverse. */
const agree = (one, other) =>
  Math.min(one.length, other.length) * 3 > Math.max(one.length, other.length) &&
  (one.includes(other) || other.includes(one));

function fieldsFound(rule, pages) {
  const rows = pages.map((page) => extract(rule, page));
  const truths = pages.map(({ truth, records }) => records ?? [truth]);
  const headers = Object.keys(rows.flat()[0] ?? {});
  const holds = (header, field) => {
    const hits = truths.flatMap((records, page) => {
      const cells = rows[page].map((row) => bare([row[header] ?? []].flat().join('')));
      return records.flatMap(({ [field]: [value] }) =>
        value ? cells.some((cell) => agree(cell, bare(value))) : [],
      );
    });
    return share(hits, Boolean) >= MOST;
  };
  return share(Object.keys(truths.flat()[0]), (field) => headers.some((header) => holds(header, field)));
}

const scores = [];
for (const { site, pages: labelled } of labelledSites(...process.argv.slice(2))) {
  const pages = labelled.map((page, index) => ({ ...page, url: new URL(`?copy=${index}`, page.url).href }));
  const datasets = findDatasets(pages);
  const right = datasets.find(({ source }) => (source.rule.records.kind === 'page') === 'truth' in pages[0]);
  const fields = right ? fieldsFound(right.source.rule, pages) : 0;
  scores.push({ right, fields });
  const names = datasets.map(({ name, count }) => `${name} (${count})`).join(', ');
  console.log(site.padEnd(26), right ? fields.toFixed(2) : 'none', names);
}
const offered = scores.filter(({ right }) => right).length;
console.log(`A dataset of the right kind on ${offered} of ${scores.length} sites.`);
console.log(
  `Share of the labelled fields that are among its columns: ${mean(scores.map(({ fields }) => fields)).toFixed(2)}.`,
);
