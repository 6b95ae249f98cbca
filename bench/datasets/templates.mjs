// Scores the grouping of pages by template, by the pairs of pages that it puts together. It never sees an address.
// Usage: node bench/datasets/templates.mjs mixed|within FOLDER [all|tuned|aside]
// "mixed" pools the pages of sites that each have one template. "within" takes each site by itself, against the
// template that its <body> names, which the grouping does not read.

import { findTemplates } from '../../apps/api/dist/engine/index.js';
import { countEach, sum } from '../../apps/api/dist/engine/statistics.js';
import { labelledSites } from '../support/labelledSites.mjs';

const [mode, folder, part] = process.argv.slice(2);
const pairsIn = (keys) => sum([...countEach(keys).values()].map((count) => (count * (count - 1)) / 2));

function score(title, pages) {
  const templates = findTemplates(pages.map(({ html }) => ({ url: '', html })));
  const right = pairsIn(pages.map(({ label }, page) => `${label} ${templates[page]}`));
  const [precision, recall] = [right / pairsIn(templates), right / pairsIn(pages.map(({ label }) => label))];
  const figures = Object.entries({ precision, recall, F1: (2 * precision * recall) / (precision + recall) });
  const counts = `${pages.length} pages, ${new Set(pages.map(({ label }) => label)).size} templates, ${new Set(templates).size} groups`;
  console.log(
    `${title}: ${counts}, ${figures.map(([name, value]) => `${name} ${value.toFixed(3)}`).join(', ')}`,
  );
}

/** Its id, a class such as "template-product", or its first class. */
function declaredTemplate(html) {
  const body = /<body[^>]*>/i.exec(html)?.[0] ?? '';
  return (
    (/\bid="([^"]+)"/.exec(body) ??
      /\b(template-[\w-]+)/.exec(body) ??
      /\bclass="([\w-]+)/.exec(body))?.[1] ?? ''
  );
}

if (mode === 'mixed') {
  const pages = [...labelledSites(folder, part)].flatMap(({ site, pages }) =>
    pages.map(({ html }, turn) => ({ html, turn, label: site })),
  );
  score(
    'Mixed',
    pages.sort((a, b) => a.turn - b.turn),
  );
} else {
  for (const { site, pages } of labelledSites(folder, part)) {
    const labelled = pages.map(({ html }) => ({ html, label: declaredTemplate(html) }));
    if (new Set(labelled.map(({ label }) => label)).size > 1) score(site, labelled);
  }
}
