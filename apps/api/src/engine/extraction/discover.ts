import { ROOT } from '../html/index.ts';
import type { Page } from '../Page.ts';
import type { OnProgress } from '../Progress.ts';
import { findLists, type List } from './mining/findLists.ts';
import { fitOf, Makeup } from './mining/Makeup.ts';
import { excerptOf, valueOf } from './page/Excerpt.ts';
import { textNodes } from './page/NodeRange.ts';
import type { PageIndex } from './page/PageIndex.ts';
import { recordsOn, wholePage } from './rules/recordsOn.ts';
import type { Rule } from './rules/Rule.ts';
import { share, spread, sum, top } from './statistics.ts';
import { buildEach, buildRule, type Training } from './training/buildRule.ts';
import { describeRecords } from './training/describeRecords.ts';
import { indexPages } from './training/indexPages.ts';
import { refineSlot } from './training/refineSlot.ts';

export interface DiscoverOptions {
  /** How many rules are wanted at most. Each costs an alignment. */
  limit?: number;
  onProgress?: OnProgress;
}

const DEFAULT_LIMIT = 5;
/** So many pages are trained on, and the first few of them are mined for lists. */
const MAX_TRAINING_PAGES = 12;
const MAX_MINED_PAGES = 4;
/** A list that scores less than this share of the best is not offered. */
const LEAST_SCORE_SHARE = 0.02;
/** Pages are of one template if they share this much of their build. */
const SAME_TEMPLATE = 0.6;
/** Pages are records if their best list holds less than this share of the text that varies between them. */
const LIST_SHARE = 0.5;

/** The datasets of some pages with no examples, the best first. The useful slots are selected and have names suggested. */
export function discover(pages: Page[], { limit = DEFAULT_LIMIT, onProgress }: DiscoverOptions = {}): Rule[] {
  const indexed = indexPages(spread(pages, MAX_TRAINING_PAGES), onProgress);
  const mined = spread(indexed, MAX_MINED_PAGES);
  const lists = mined.flatMap((page, done) => {
    onProgress?.({ stage: 'mining', done, total: mined.length });
    return separateLists(page)
      .slice(0, limit)
      .map((list) => ({ page, list }));
  });
  const isOwnText = ownTextTest(indexed);
  const worth = ({ page, list }: (typeof lists)[number]): number =>
    list.score *
    (0.1 +
      share(
        list.records.flatMap((record) => textNodes(page.document, record)),
        (text) => isOwnText(page, text),
      ));
  const trainings: Training[] = [];
  for (const { page, list } of top(lists, lists.length, worth)) {
    const isKnown = trainings.some(({ records }) =>
      records.some((own) => own.page === page && own.range.from === list.records[1].from),
    );
    if (!isKnown && trainings.length < limit) trainings.push(asTraining(list, page, indexed));
  }
  if (areRecords(indexed, trainings[0], isOwnText))
    trainings.unshift({ records: indexed.map(wholePage), finder: null, encoding: 'block-tag' });
  const build = (training: Training): Rule => {
    const addresses = new Set<string>();
    return buildRule(training, (slot, draft) => refineSlot(slot, draft, addresses));
  };
  return buildEach(trainings.slice(0, limit), build, onProgress);
}

/** The lists of a page, without the other ways of dividing the same text. */
function separateLists(page: PageIndex): List[] {
  const taken = new Uint8Array(page.document.size);
  return findLists(page).filter(({ records, score }, _, [first]) => {
    const isTaken = ({ from, to }: List['records'][number]): boolean => taken.subarray(from, to).includes(1);
    if (score < LEAST_SCORE_SHARE * first.score || share(records, isTaken) > 0.3) return false;
    for (const { from, to } of records) taken.fill(1, from, to);
    return true;
  });
}

function asTraining({ records, extent }: List, page: PageIndex, pages: PageIndex[]): Training {
  const own = records.map((range) => excerptOf(page, range));
  const finder = describeRecords(own, extent);
  const further = pages.filter((other) => other !== page).flatMap((other) => recordsOn(other, finder));
  return { records: [...own, ...further], finder, encoding: 'block-tag' };
}

type TextTest = (page: PageIndex, text: number) => boolean;

/** Text that most pages have is the site's, and not the page's own. */
function ownTextTest(pages: PageIndex[]): TextTest {
  if (pages.length < 2) return () => true;
  const sets = pages.map((page) => new Set(allTexts(page).map((text) => page.text(text))));
  return (page, text) =>
    sets.filter((texts) => texts.has(page.text(text))).length <= Math.max(1, pages.length / 2);
}

/** Whether the pages are detail pages: of one template, and differing mostly outside any list. */
function areRecords(pages: PageIndex[], main: Training | undefined, isOwnText: TextTest): boolean {
  if (pages.length < 2) return false;
  const [model, ...others] = pages.map((page) => Makeup.of(page).traitsIn(wholePage(page).range));
  if (share(others, (traits) => fitOf(traits, [...model]) >= SAME_TEMPLATE) < 0.75) return false;
  const weight = (page: PageIndex, texts: number[]): number =>
    texts.filter((text) => isOwnText(page, text)).length;
  const varying = sum(pages.map((page) => weight(page, allTexts(page))));
  const records = main?.records ?? [];
  const listed = sum(records.map(({ page, range }) => weight(page, textNodes(page.document, range))));
  const openings = records.map(({ page, range }) => page.nearestText(range.from, range.to));
  const areFields =
    share(records, ({ page }, index) => openings[index] >= 0 && !isOwnText(page, openings[index])) > 0.7 &&
    new Set(records.map((record) => valueOf(record).slice(0, 3))).size > 1;
  return (
    varying > 0 &&
    (listed < LIST_SHARE * varying ||
      (areFields && records.every(({ page, range }) => textNodes(page.document, range).length <= 3)))
  );
}

function allTexts({ document }: PageIndex): number[] {
  return textNodes(document, { from: ROOT, to: document.size });
}
