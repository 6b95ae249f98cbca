// What a labelled site can teach the choice of a page's records: for each choice, the clues of its options and which are right.

import { listTrainings } from '../../apps/api/dist/engine/extraction/discover.js';
import { contestOn } from '../../apps/api/dist/engine/extraction/mining/findLists.js';
import { LIST_CLUES } from '../../apps/api/dist/engine/extraction/mining/listClues.js';
import { excerptOf, squeeze } from '../../apps/api/dist/engine/extraction/page/Excerpt.js';
import { sourceSpan } from '../../apps/api/dist/engine/extraction/page/NodeRange.js';
import { PageIndex } from '../../apps/api/dist/engine/extraction/page/PageIndex.js';
import { OwnTexts } from '../../apps/api/dist/engine/extraction/training/OwnTexts.js';
import { mayBeRecords, PAGE_CLUES } from '../../apps/api/dist/engine/extraction/training/pageClues.js';
import { best, sum } from '../../apps/api/dist/engine/statistics.js';

export const CLUES = [...LIST_CLUES, ...PAGE_CLUES];
/** A page on which no list has this F1 of records cannot teach the choice. */
const RIGHT_ENOUGH = 0.8;
/** A short list is harder to tell from the menus around it. */
const SHORT_LIST = 4;
/** Detail pages are judged in sets of these sizes. */
const SET_SIZES = [2, 3, 6];

export function choicesOf(pages) {
  if (pages[0].truth) {
    const sets = SET_SIZES.map((size, index) => pages.slice(3 * index, 3 * index + size));
    return sets.flatMap((set) => pageChoice(set, true));
  }
  return [...pages.flatMap(listChoices), ...pageChoice(pages, false)];
}

/** On the page as it is, and with its list cut short. */
function listChoices(page) {
  const whole = listChoice(page, 'whole lists');
  if (!whole || page.records.length <= SHORT_LIST) return whole ?? [];
  const { cut } = whole;
  const html = page.html.slice(0, cut.start) + page.html.slice(cut.end);
  return [
    whole,
    listChoice({ ...page, html, records: page.records.slice(0, SHORT_LIST) }, 'short lists') ?? [],
  ].flat();
}

function listChoice(page, task) {
  const index = new PageIndex(page);
  const contest = contestOn(index);
  const lists = contest.lists.filter(({ records }) =>
    records.some((own) => contest.content.amountIn(own) > 0),
  );
  const wanted = page.records.map((record) => Object.values(record).flat().map(squeeze));
  const scores = lists.map(({ records }) =>
    f1Of(
      records.map((range) => squeeze(excerptOf(index, range).text)),
      wanted,
    ),
  );
  const highest = Math.max(...scores);
  if (highest < RIGHT_ENOUGH) return undefined;
  const marks = scores.map((score) => score === highest);
  const { records } = best(
    lists.filter((_, at) => marks[at]),
    (list) => sum(list.records.map(({ from, to }) => to - from)),
  );
  const spans = records.map((record) => sourceSpan(index.document, record));
  return {
    task,
    ...(task === 'short lists' && { importance: 0.3 }),
    marks,
    clues: lists.map((list) => LIST_CLUES.map(({ measure }) => Number(measure(list, contest)))),
    cut: { start: spans.at(SHORT_LIST - 1)?.end, end: spans.at(-1).end },
  };
}

/** A text is a labelled record if it has all of that record's values, and not also those of another. */
function f1Of(texts, wanted) {
  const found = new Set();
  for (const text of texts) {
    const held = wanted.filter((values) => values.every((value) => text.includes(value)));
    const covers = (one, other) => other.every((value) => one.some((own) => own.includes(value)));
    found.add(held.find((one) => !found.has(one) && held.every((other) => covers(one, other))));
  }
  found.delete(undefined);
  return (2 * found.size) / (texts.length + wanted.length);
}

/** The whole page against the best list, whose own clues count for both. */
function pageChoice(pages, areRecords) {
  const indexed = pages.map((page) => new PageIndex(page));
  if (!mayBeRecords(indexed)) return [];
  const own = new OwnTexts(indexed);
  const rival = { listed: listTrainings(indexed, own, 1)[0]?.records ?? [], own };
  const clues = [
    ...LIST_CLUES.map(() => 0),
    ...PAGE_CLUES.map(({ measure }) => Number(measure(indexed, rival))),
  ];
  return [{ task: 'page or list', marks: [areRecords, !areRecords], clues: [clues, []] }];
}
