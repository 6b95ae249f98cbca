// Fits and scores the choice of a list's title column, on pages whose `records` have a `title` or a `name`.

import { candidatesOf } from '../../apps/api/dist/engine/extraction/columns/Candidate.js';
import { beforeTitle, isTitleCandidate } from '../../apps/api/dist/engine/extraction/columns/listRoles.js';
import { TITLE_CLUES } from '../../apps/api/dist/engine/extraction/columns/roleClues.js';
import { titleSlots } from '../../apps/api/dist/engine/extraction/columns/titleSlots.js';
import { findLists } from '../../apps/api/dist/engine/extraction/mining/findLists.js';
import { PageIndex } from '../../apps/api/dist/engine/extraction/page/PageIndex.js';
import { buildRule, sampleOf, trainingOn } from '../../apps/api/dist/engine/extraction/training/buildRule.js';
import { refineSlots } from '../../apps/api/dist/engine/extraction/training/refineSlots.js';
import { fitByGenre } from './fitByGenre.mjs';

/** A column is the title if this share of its values are labelled so. */
const RIGHT_ENOUGH = 0.8;

fitByGenre({
  script: 'bench/extraction/fitTitles.mjs',
  clues: TITLE_CLUES,
  choicesOf: ([page]) => choiceOn(page),
  // These say whether a list has a title at all, which lists that all have one cannot teach.
  untaught: ['any', 'fill', 'variety'],
  file: 'columns/roleWeights.ts',
  name: 'TITLE_WEIGHTS',
});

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
  // The last option is "none of them", which has no clues.
  return marks.includes(true)
    ? [{ task: 'titles', importance: 1, clues: [...clues, []], marks: [...marks, false] }]
    : [];
}
