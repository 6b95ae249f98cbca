// What speaks for a list being the one that a page is about. The weights are in `listWeights.ts`.

import type { Clue } from '../../reading/model/Clue.ts';
import { mean, share, sum } from '../../statistics.ts';
import { indexHolding, type NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import type { Content } from './Content.ts';
import { shareClass, type List, type Sketch } from './List.ts';
import { areLabelledRows, holdsTwins, looseEndsOf } from './miscuts.ts';
import type { Prominence } from './Prominence.ts';

export interface Setting {
  page: PageIndex;
  content: Content;
  /** Left out where a person has said where to look. */
  prominence: Prominence | undefined;
}

export interface Contest extends Setting {
  lists: List[];
}

/** Under 1, so that the same text is worth more as many records than as a few: cells beat a grid's rows. */
const TEXT_EXPONENT = 0.6;
/** Fields beyond this number do not raise a list's score. */
const ENOUGH_FIELDS = 5;
/** In characters. The items of a menu are shorter than a headline, and a paragraph is longer. */
const HEADLINE_LENGTH = 60;
const PARAGRAPH_LENGTH = 100;
/** So much of a group's text may be its own heading. */
const GROUP_HEADING_SHARE = 0.1;
const PLAIN_TRAIT = /^(\w+>(#text|b|strong|em|i|u|br|p|li)|\W.*)$/;

/** These cost next to nothing, and choose the sketches that are examined. */
export const SKETCH_CLUES: Clue<Sketch, Setting>[] = [
  // A page's main list says the most, and in several fields. A menu repeats just as well.
  {
    name: 'text',
    expected: 4,
    measure: ({ records }, { content }) =>
      Math.log(sum(records.map((record) => content.amountIn(record) ** TEXT_EXPONENT))),
  },
  {
    name: 'fields',
    expected: 2,
    measure: ({ sample }, { content }) =>
      Math.log(mean(sample.map((record) => Math.min(ENOUGH_FIELDS, content.piecesIn(record)))) + 0.01),
  },
  // Any two blocks can happen to be alike.
  { name: 'few', expected: -5, measure: ({ records }) => 1 / records.length },
  // A menu is nothing but links, and short ones.
  {
    name: 'menu',
    expected: -6,
    measure: ({ sample }, { content }) => mean(sample.map((record) => menuLikeness(record, content))),
  },
  // Things have a price or a date, which menus and articles lack.
  {
    name: 'figures',
    expected: 1.6,
    measure: ({ sample }, { content }) => share(sample, (record) => content.hasFigure(record)),
  },
  // The page itself says which list it is about: under its top heading, and before its pager.
  {
    name: 'mainColumn',
    expected: 2,
    measure: ({ records }, { prominence }) => prominence?.isInMainColumn(records) ?? false,
  },
  {
    name: 'paged',
    expected: 2.8,
    measure: ({ records }, { prominence }) => prominence?.isPaged(records) ?? false,
  },
];

export const LIST_CLUES: Clue<List, Contest>[] = [
  ...SKETCH_CLUES,
  // One template makes all the records, and gives each the same fields. The boxes of a layout differ.
  { name: 'unlike', expected: -13, measure: ({ uniformity }) => -Math.log(uniformity) },
  {
    name: 'sharedFields',
    expected: 2,
    measure: (list, { content }) => Math.log(Math.min(ENOUGH_FIELDS, sharedFieldsOf(list, content)) + 0.01),
  },
  // An article's paragraphs repeat too, and so do the bullet points in a post.
  { name: 'prose', expected: -5, measure: proseShare },
  // The right text can be cut at the wrong places: two records as one, each field as a record, or in their middle.
  {
    name: 'twins',
    expected: -7,
    measure: ({ sample, extent: { units } }, { page }) =>
      units > 1 ? 1 + Math.log(units) : sample.some((record) => holdsTwins(page, record)),
  },
  {
    name: 'labelledRows',
    expected: -7.5,
    measure: ({ records }, { page }) => areLabelledRows(page, records),
  },
  { name: 'looseEnds', expected: -1.5, measure: (list, { page }) => looseEndsOf(page, list) },
  // The fullest records, or one part of each, are more alike than all of them whole. The rest still belongs.
  {
    name: 'partial',
    expected: -4,
    measure: (list, { lists }) => Math.max(0, ...lists.map((whole) => completion(list, whole))),
  },
  // A table for each month only groups its rows, and a post holds its replies.
  {
    name: 'grouping',
    expected: -7,
    measure: (list, contest) => Math.max(0, ...contest.lists.map((inner) => grouping(list, inner, contest))),
  },
];

function menuLikeness(record: NodeRange, content: Content): number {
  const amount = content.amountIn(record);
  if (amount === 0) return 0;
  const shortness = Math.log1p((HEADLINE_LENGTH * content.linksIn(record)) / amount);
  return ((content.linkedIn(record) / amount) ** 4 * Math.min(3, shortness) ** 2) / 2;
}

function sharedFieldsOf({ sample, skeleton }: List, content: Content): number {
  const kinds = skeleton.filter((trait) => trait.endsWith('#text')).length;
  return Math.max(kinds, Math.min(...sample.map((record) => content.textsIn(record))));
}

function isPlain({ skeleton }: List): boolean {
  return skeleton.every((trait) => PLAIN_TRAIT.test(trait));
}

/** Plain text that lies in a few of the dated records of another list counts double. */
function proseShare(list: List, { content, lists }: Contest): number {
  const isWrittenIn = (posts: List): boolean => {
    const holders = new Set(list.sample.map((record) => indexHolding(posts.records, record)));
    const areFew = !holders.has(undefined) && holders.size <= posts.sample.length / 2;
    return areFew && !isPlain(posts) && posts.sample.every((post) => content.hasFigure(post));
  };
  if (isPlain(list) && lists.some(isWrittenIn)) return 2;
  return share(list.sample, (record) => {
    const amount = content.amountIn(record);
    return (
      content.textsIn(record) === 1 && amount > PARAGRAPH_LENGTH && content.linkedIn(record) < amount / 2
    );
  });
}

/** From 0 to 1: how surely another list has each of these records in one of its own, and more. */
function completion(part: List, whole: List): number {
  const sizeOf = ({ records }: List): number => sum(records.map(({ from, to }) => to - from));
  const ratio = whole.records.length / part.records.length;
  const runsOn = whole.extent.siblings > part.extent.siblings;
  if (ratio < 1 || ratio > (runsOn ? 1 : 2) || whole.extent.units > 1) return 0;
  const holders = new Set(part.sample.map((record) => indexHolding(whole.records, record)));
  const holdsEach = !holders.has(undefined) && holders.size === part.sample.length;
  if (!holdsEach || sizeOf(whole) <= sizeOf(part)) return 0;
  // A heading in each shows that they are things of one kind, however they differ.
  const areHeaded = whole.extent.siblings === 1 && whole.skeleton.some((trait) => /^h\d>/.test(trait));
  return areHeaded ? 1 : whole.uniformity;
}

/** From 0 to 1: how surely the records of one list are only groups of another's. */
function grouping(outer: List, inner: List, { page, content }: Contest): number {
  if (inner.records.length <= outer.records.length || isPlain(inner)) return 0;
  const inside = inner.records.filter((record) => indexHolding(outer.records, record) !== undefined);
  const areReplies =
    inside.length > outer.records.length && shareClass([outer.records[0], ...inner.sample], page);
  if (!areReplies && inside.length < 1.8 * outer.records.length) return 0;
  const amountOf = (records: NodeRange[]): number => sum(records.map((record) => content.amountIn(record)));
  const isThing = (record: NodeRange): boolean =>
    (content.hasFigure(record) ? content.textsIn(record) : content.piecesIn(record)) > 1.5 ||
    (page.document.name(record.from) === 'li' && content.linkedIn(record) >= HEADLINE_LENGTH / 3);
  const likeness = Math.min(1, inner.uniformity / outer.uniformity);
  const covered = Math.min(1, amountOf(inside) / amountOf(outer.records) / (1 - GROUP_HEADING_SHARE));
  return (covered * likeness * share(inner.sample, isThing)) ** 4;
}
