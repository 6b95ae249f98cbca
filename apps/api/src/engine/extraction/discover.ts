import { distinct } from '../collections.ts';
import type { Page } from '../Page.ts';
import type { OnProgress } from '../Progress.ts';
import { scoreOf } from '../reading/model/Clue.ts';
import { best, share, spread, sum, top } from '../statistics.ts';
import { decideColumns } from './columns/decideColumns.ts';
import { variantRule } from './columns/variantRule.ts';
import { findLists, miningProgress, type Search } from './mining/findLists.ts';
import { findTextLists } from './mining/findTextLists.ts';
import type { RankedList } from './mining/List.ts';
import { LIST_WEIGHTS } from './mining/listWeights.ts';
import { excerptOf, type Excerpt } from './page/Excerpt.ts';
import { overlapOf, rangeOf, textNodes, type NodeRange } from './page/NodeRange.ts';
import type { PageIndex } from './page/PageIndex.ts';
import { wholePage } from './rules/recordsOn.ts';
import type { Rule } from './rules/Rule.ts';
import { abridged } from './training/abridged.ts';
import { buildEach, buildRule, trainingOn, withFurtherPages, type Training } from './training/buildRule.ts';
import { describeTextRecords } from './training/describeRecords.ts';
import { indexPages } from './training/indexPages.ts';
import { OwnTexts } from './training/OwnTexts.ts';
import { mayBeRecords, PAGE_CLUES } from './training/pageClues.ts';
import { refineSlots, sharesDelimiters } from './training/refineSlots.ts';
import { withScriptValues } from './training/withScriptValues.ts';

export interface DiscoverOptions {
  /** How many rules are wanted at most. Each costs an alignment. */
  limit?: number;
  /** Asks only for lists, or only for the rule that takes each page, or each variant of its product, as one record. */
  only?: 'lists' | 'pages' | 'variants';
  onProgress?: OnProgress;
}

const DEFAULT_LIMIT = 5;
/** So many pages are trained on, and a few of those are mined for lists. */
export const MAX_TRAINING_PAGES = 12;
const MAX_MINED_PAGES = 4;
/** A list is not offered if it scores under this share of the best, or shares more of its records with a better one. */
const MIN_SCORE_SHARE = 0.02;
const MAX_OVERLAP = 0.3;
/** What a list keeps of its score if every page has the same one. */
const SITE_WIDE = 0.1;

/** The datasets of some pages, with no examples, the best first. Useful slots are selected, with names suggested. */
export function discover(
  pages: Page[],
  { limit = DEFAULT_LIMIT, only, onProgress }: DiscoverOptions = {},
): Rule[] {
  const indexed = indexPages(
    spread(
      distinct(pages, ({ html }) => html),
      MAX_TRAINING_PAGES,
    ),
    onProgress,
  ).map((page) => abridged(page));
  const ownTexts = new OwnTexts(indexed);
  if (only === 'variants') return variantRules(indexed);
  const trainings = only === 'pages' ? [] : listTrainings(indexed, ownTexts, limit, onProgress);
  const rival = { listed: trainings[0]?.records ?? [], own: ownTexts };
  const arePagesRecords = only
    ? only === 'pages'
    : mayBeRecords(indexed) && scoreOf(indexed, rival, PAGE_CLUES, LIST_WEIGHTS) > 0;
  if (arePagesRecords)
    trainings.unshift({ records: indexed.map(wholePage), finder: null, encoding: 'block-tag' });
  const build = (training: Training): Rule =>
    withScriptValues(decideColumns(buildRule(training, refineSlots), training.records), training.records);
  return buildEach(trainings.slice(0, limit), build, onProgress).filter(({ slots }) =>
    slots.some((slot) => slot.selected || slot.drilled),
  );
}

function variantRules(pages: PageIndex[]): Rule[] {
  const records = pages.map(wholePage);
  const rule =
    pages.length > 0 && variantRule(buildRule({ records, finder: null, encoding: 'block-tag' }), records);
  return rule ? [rule] : [];
}

/** The best lists of some pages, each with its records on all of them. */
export function listTrainings(
  pages: PageIndex[],
  ownTexts: OwnTexts,
  limit: number,
  onProgress?: OnProgress,
): Training[] {
  const trainings: Training[] = [];
  for (const { page, list } of rankedLists(spread(pages, MAX_MINED_PAGES), ownTexts, onProgress)) {
    const isIn = ({ records }: Training): boolean =>
      records.some((own) => own.page === page && own.range.from === list.records[1].from);
    if (trainings.length === limit || trainings.some(isIn)) continue;
    trainings.push(withFurtherPages(trainingOn(page, list), pages));
  }
  const lines = pages.length > 0 ? preformattedLines(pages) : undefined;
  return lines && outweighs(lines.records, trainings[0]?.records ?? []) ? [lines, ...trainings] : trainings;
}

function rankedLists(
  pages: PageIndex[],
  ownTexts: OwnTexts,
  onProgress?: OnProgress,
): { page: PageIndex; list: RankedList }[] {
  const lists = pages.flatMap((page, done) => {
    const onShare = (part: number): void => miningProgress(onProgress)((done + part) / pages.length);
    return separateLists(page, onShare).map((list) => ({ page, list }));
  });
  return top(lists, lists.length, ({ page, list }) => {
    const texts = list.records.flatMap((record) => textNodes(page.document, record));
    return list.score * (SITE_WIDE + ownTexts.count(page, texts) / (texts.length || 1));
  });
}

/** The lists of a page, without the other ways of dividing the same text. */
function separateLists(page: PageIndex, onShare: Search['onShare']): RankedList[] {
  const taken = new Uint8Array(page.document.size);
  const isTaken = ({ from, to }: NodeRange): boolean => taken.subarray(from, to).includes(1);
  return findLists(page, { onShare }).filter(({ records, score }, _, [first]) => {
    if (score < MIN_SCORE_SHARE * first.score || share(records, isTaken) > MAX_OVERLAP) return false;
    for (const { from, to } of records) taken.fill(1, from, to);
    return true;
  });
}

/** The lines of the first page's longest `pre`, if they all have the same delimiters. */
function preformattedLines(pages: PageIndex[]): Training | undefined {
  const [page] = pages;
  const texts = page.document.elements('pre').map((node) => excerptOf(page, rangeOf(page.document, node)));
  const whole = best(texts, ({ text }) => text.length);
  if (!whole || textNodes(page.document, whole.range).length > 1) return undefined;
  for (const { cuts, records } of findTextLists(whole, 'paragraph')) {
    const encoding = (['paragraph', 'phrase'] as const).find((own) =>
      sharesDelimiters(spread(records, 100), own),
    );
    if (encoding)
      return withFurtherPages({ records, finder: describeTextRecords(whole, cuts), encoding }, pages);
  }
  return undefined;
}

/** Whether the lines say more than the best list does beside them. */
function outweighs(lines: Excerpt[], listed: Excerpt[]): boolean {
  const lengthOf = (records: Excerpt[]): number => sum(records.map(({ text }) => text.length));
  const [first] = lines;
  const isBeside = ({ page, range }: Excerpt): boolean =>
    page !== first.page || !overlapOf(range, first.range);
  return lengthOf(lines) > lengthOf(listed.filter(isBeside));
}
