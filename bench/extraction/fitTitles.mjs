// Fits and scores the choice of a list's title column. Each FOLDER has a file of JSON Lines for each site, named
// GENRE-SITE, whose pages have `records` with a `title` or a `name`. Each genre is scored with weights fitted on the others.

import fs from 'node:fs';
import { parseArgs } from 'node:util';
import { candidatesOf } from '../../apps/api/dist/engine/extraction/columns/Candidate.js';
import { beforeTitle, isTitleCandidate } from '../../apps/api/dist/engine/extraction/columns/listRoles.js';
import { TITLE_CLUES } from '../../apps/api/dist/engine/extraction/columns/roleClues.js';
import { titleSlots } from '../../apps/api/dist/engine/extraction/columns/titleSlots.js';
import { findLists } from '../../apps/api/dist/engine/extraction/mining/findLists.js';
import { PageIndex } from '../../apps/api/dist/engine/extraction/page/PageIndex.js';
import { buildRule, sampleOf, trainingOn } from '../../apps/api/dist/engine/extraction/training/buildRule.js';
import { refineSlots } from '../../apps/api/dist/engine/extraction/training/refineSlots.js';
import { CLUE_COUNT, newOptions, valuesOf } from '../../apps/api/dist/engine/hierarchy/auto/model/Option.js';
import { Regression } from '../hierarchy/Regression.mjs';
import { labelledSites } from '../support/labelledSites.mjs';

const WEIGHTS_FILE = new URL('../../apps/api/src/engine/extraction/columns/roleWeights.ts', import.meta.url);
/** A column is the title if this share of its values are labelled so. */
const RIGHT_ENOUGH = 0.8;
/** These say whether a list has a title at all, which lists that all have one cannot teach. */
const UNTAUGHT = ['any', 'fill', 'variety'];
const PACE = { steps: 21, longestMove: 0.4 };

const { values: flags, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { write: { type: 'boolean' } },
});
const sites = folders
  .flatMap((folder) => [...labelledSites(folder)])
  .flatMap(({ site, pages: [page] }) =>
    choiceOn(page).map((choice) => ({ site, genre: site.split('-')[0], ...choice })),
  );
const genres = [...new Set(sites.map(({ genre }) => genre))];
const expected = TITLE_CLUES.map((clue) => clue.expected);
const prior = {
  weights: Array.from({ length: CLUE_COUNT }, (_, i) => expected[i] ?? 0),
  varianceOf: (i) => (UNTAUGHT.includes(TITLE_CLUES[i]?.name) ? 1e-6 : 1),
};
const lessons = genres.map((genre) => sites.filter((own) => own.genre === genre).map(lessonOf));
const regression = new Regression(lessons, prior, PACE);
const without = genres.map((_, index) => regression.weightsWithout(index));

for (const [name, weightsFor] of [
  ['unfitted', () => expected],
  ['its genre left out', ({ genre }) => without[genres.indexOf(genre)]],
  ['fitted on all', () => regression.weights],
]) {
  const wrong = sites.filter((site) => !isRight(site, weightsFor(site))).map(({ site }) => site);
  console.log(`${name}: ${sites.length - wrong.length} of ${sites.length} right. Wrong: ${wrong.join(' ')}`);
}
if (flags.write) {
  const lines = TITLE_CLUES.map(({ name }, i) => `  ${name}: ${Number(regression.weights[i].toFixed(2))},\n`);
  const head =
    "// Written by bench/extraction/fitTitles.mjs. Each clue's reason stands beside it in roleClues.ts.";
  fs.writeFileSync(
    WEIGHTS_FILE,
    `${head}\n\nexport const TITLE_WEIGHTS: Record<string, number> = {\n${lines.join('')}};\n`,
  );
}

/** The clues of each option on a page, and which are right. A page on which none is cannot teach the choice. */
function choiceOn(page) {
  const squeeze = (text) => text.replace(/\s+/g, '');
  const titles = new Set(page.records.flatMap(({ title, name }) => name ?? title ?? []).map(squeeze));
  const index = new PageIndex(page);
  const [list] = titles.size > 0 ? findLists(index) : [];
  if (!list) return [];
  const training = trainingOn(index, list);
  const sample = sampleOf(training.records);
  const aligned = candidatesOf(buildRule(training, refineSlots).slots, sample);
  const options = [...aligned, ...candidatesOf(titleSlots(sample, aligned), sample)].filter(isTitleCandidate);
  const marks = options.map(
    ({ texts }) => texts.filter((text) => titles.has(squeeze(text))).length >= RIGHT_ENOUGH * texts.length,
  );
  const context = beforeTitle(aligned);
  const clues = options.map((option) => TITLE_CLUES.map(({ measure }) => Number(measure(option, context))));
  return marks.includes(true) ? [{ clues, marks }] : [];
}

/** In the tree's terms, right options share the parent 1. The last option is "none of them", which has no clues. */
function lessonOf({ clues, marks }) {
  const options = newOptions([...marks, false].map((mark) => ({ parent: Number(mark), link: 0 })));
  clues.forEach((values, index) => valuesOf(options[index]).set(values));
  return { options, parent: 1, importance: 1 };
}

function isRight({ clues, marks }, weights) {
  const odds = clues.map((values) => Math.exp(values.reduce((sum, value, i) => sum + value * weights[i], 0)));
  return odds.reduce((sum, own) => sum + own) > 1 && marks[odds.indexOf(Math.max(...odds))];
}
