import { NO_NODE } from '../../html/index.ts';
import { countEach, mean, share, spread, sum } from '../../statistics.ts';
import { openingLabel } from '../locating/labels.ts';
import { rangeOf, topNodes, type NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import type { Extent } from './delimit.ts';
import type { Content } from './Content.ts';
import type { List } from './findLists.ts';
import { fitOf, PageTraits } from './PageTraits.ts';

/** How many of a list's records stand for it. */
export const SAMPLE = 20;
/** Under 1, so that the same text is worth more as many records than as a few: cells beat a grid's rows. */
const CONTENT_EXPONENT = 0.6;
/** More fields than this make a record no more of a record. */
const ENOUGH_FIELDS = 5;
const UNIFORMITY_EXPONENT = 2;
/** Less alike than this, records are more often the boxes of a page's layout, and their score falls faster. */
const TEMPLATE_UNIFORMITY = 0.85;
/** What a record gains by a price or a date, which menus and articles lack. */
const WITH_FIGURE = 1.5;
/** Records of one text this long, with few links, are an article's paragraphs. */
const PARAGRAPH_LENGTH = 100;
const PARAGRAPHS = 0.3;
/** What a record is worth that is nothing but links, if each is as long as a headline. */
const ALL_LINKS = 0.6;
const HEADLINE_LENGTH = 40;
/** What is left of the score of a doubtful way to divide the same text. */
const ROTATED = 0.6;
const TWINNED = 0.2;
const COUNTED = 0.1;
const LABELLED_ROWS = 0.15;
/** Twins share this much of their build, and have more of it than a tag around a text. */
const TWIN_FIT = 0.9;
const PLAIN_TRAITS = 2;
/** Blocks this small that open with different labels are fields, however alike. */
const LABELLED_ROW_NODES = 10;
/** A record has one title, so blocks that each have one need be less alike. */
const HEADED_TWIN_FIT = 0.5;

/** Scores a list by how much its records say, in how many fields, and how alike they are built. */
export function scoreList(
  page: PageIndex,
  { records, extent, skeleton }: Pick<List, 'records' | 'extent' | 'skeleton'>,
  content: Content,
): Pick<List, 'uniformity' | 'score'> {
  const sample = spread(records, SAMPLE);
  const uniformity = uniformityOf(
    sample.map((record) => PageTraits.of(page).traitsIn(record)),
    sample.map((record) => Math.sqrt(worthOf([record], content))),
  );
  const likeness = uniformity * Math.min(1, uniformity / TEMPLATE_UNIFORMITY);
  const build = likeness ** UNIFORMITY_EXPONENT * richnessOf(records, skeleton, content);
  const repetition = (1 - 1 / records.length) * trustIn(page, records, extent);
  const sort = share(records, (record) => isParagraph(record, content)) > 0.5 ? PARAGRAPHS : 1;
  return { uniformity, score: worthOf(records, content) * build * repetition * sort };
}

/** The part of a score that costs next to nothing to work out. */
export function worthOf(records: NodeRange[], content: Content): number {
  const worth = (record: NodeRange): number =>
    content.amountIn(record) ** CONTENT_EXPONENT * fieldsFactor(content.piecesIn(record));
  return sum(
    records.map(
      (record) =>
        worth(record) * menuDiscount(record, content) * (content.hasFigure(record) ? WITH_FIGURE : 1),
    ),
  );
}

function isParagraph(record: NodeRange, content: Content): boolean {
  const amount = content.amountIn(record);
  return content.textsIn(record) === 1 && amount > PARAGRAPH_LENGTH && content.linkedIn(record) < amount / 2;
}

/** What is left of a record's worth for being made of links, the more so if they are short. */
function menuDiscount(record: NodeRange, content: Content): number {
  const [amount, links] = [content.amountIn(record), content.linksIn(record)];
  const asLinks = ALL_LINKS * Math.min(1, amount / (links || 1) / HEADLINE_LENGTH) ** 2;
  return 1 - (1 - asLinks) * (content.linkedIn(record) / (amount || 1)) ** 4;
}

/** Records are worth more for fields that they all have. */
function richnessOf(records: NodeRange[], skeleton: string[], content: Content): number {
  const kinds = skeleton.filter((trait) => trait.endsWith('#text')).length;
  return fieldsFactor(
    Math.max(kinds, Math.min(...spread(records, SAMPLE).map((record) => content.textsIn(record)))),
  );
}

function trustIn(page: PageIndex, records: NodeRange[], { units }: Extent): number {
  if (units > 1) return COUNTED / units;
  if (spread(records, SAMPLE).some((record) => holdsTwins(page, record))) return TWINNED;
  if (areLabelledRows(page, records)) return LABELLED_ROWS;
  return isRotated(page, records) ? ROTATED : 1;
}

/** Rows that open with a few labels in turn are the fields of larger records. */
function areLabelledRows(page: PageIndex, records: NodeRange[]): boolean {
  const labels = records.slice(0, 2 * SAMPLE).map((record) => openingLabel(page, record));
  const counts = countEach(labels);
  const isNext = (label: string, index: number): boolean =>
    label !== '' && label !== labels[index + 1] && (counts.get(label) ?? 0) > 1;
  return share(labels, isNext) > 0.6 && [...counts.keys()].filter(Boolean).length > 1;
}

/** Two like blocks side by side, one only lacking a field or so of the other's, are two records. */
export function holdsTwins(page: PageIndex, record: NodeRange): boolean {
  const [first, second, third] = topNodes(page.document, record);
  // The first may be a heading that is a row of the same table.
  const isRow = page.document.name(first) === 'tr';
  return areTwins(page, first, second) || (isRow && areTwins(page, second, third));
}

function areTwins(page: PageIndex, first: number, second: number | undefined): boolean {
  const { document } = page;
  if (second === undefined || !document.isBlock(first) || page.kind(first) !== page.kind(second))
    return false;
  if (document.name(first) === 'tr' && document.children(first).length !== document.children(second).length)
    return false;
  const [label, nextLabel] = [first, second].map((node) => openingLabel(page, rangeOf(document, node)));
  if (label && nextLabel && label !== nextLabel && document.after(first) - first <= LABELLED_ROW_NODES)
    return false;
  const [these, those] = [first, second].map((node) => PageTraits.of(page).traitsIn(rangeOf(document, node)));
  const areHeaded = [...these].some((trait) => /^h\d>/.test(trait) && those.has(trait));
  const fit = Math.max(fitOf(these, [...those]), fitOf(those, [...these]));
  return these.size > PLAIN_TRAITS && fit >= (areHeaded ? HEADED_TWIN_FIT : TWIN_FIT);
}

/** Records of several siblings that begin in the middle leave one like their last before the first of them. */
function isRotated(page: PageIndex, [first]: NodeRange[]): boolean {
  const { previous } = page.standing(first.from);
  const [opening, ...rest] = topNodes(page.document, first).filter(
    (node) => page.firstText(node) !== NO_NODE,
  );
  const last = rest.at(-1);
  if (last === undefined || previous === NO_NODE || page.firstText(previous) === NO_NODE) return false;
  return (
    page.kind(previous) === page.kind(last) &&
    page.kind(last) !== page.kind(opening) &&
    !page.document.isText(last) &&
    page.kind(last) !== 'p'
  );
}

function fieldsFactor(fields: number): number {
  return Math.sqrt(Math.min(fields, ENOUGH_FIELDS));
}

/** The mean chance that a trait of one record is also a trait of another. Many slight records do not make up for a few odd ones that say more. */
function uniformityOf(records: Set<string>[], weights: number[]): number {
  const counts = countEach(records.flatMap((traits) => [...traits]));
  const chance = (trait: string): number => ((counts.get(trait) ?? 1) - 1) / (records.length - 1);
  const chances = records.map((traits) => mean([...traits].map(chance)));
  return Math.min(
    mean(chances),
    sum(chances.map((own, index) => own * weights[index])) / (sum(weights) || 1),
  );
}

/** Whether the author gave all the records one tag and class. */
export function shareClass(records: NodeRange[], page: PageIndex): boolean {
  const kind = page.kind(records[0].from);
  return kind.includes('.') && records.every(({ from }) => page.kind(from) === kind);
}
