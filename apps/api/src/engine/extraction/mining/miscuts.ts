// The same text can be cut into records at the wrong places. These tell such cuts by their traces.

import { NO_NODE } from '../../html/index.ts';
import { commonest, countEach, share } from '../../statistics.ts';
import { openingLabel } from '../locating/labels.ts';
import { rangeOf, topNodes, type NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import type { List } from './List.ts';
import { fitOf, PageTraits } from './PageTraits.ts';

/** Twins share this much of their build, and have more of it than a tag around a text. */
const TWIN_FIT = 0.9;
const PLAIN_TRAITS = 2;
/** A record has one title, so blocks that each have one need be less alike. */
const HEADED_TWIN_FIT = 0.5;
/** Blocks this small that open with different labels are fields, however alike. */
const LABELLED_ROW_NODES = 10;
const LABELS_COMPARED = 40;

/** Rows that open with a few labels in turn are the fields of larger records. */
export function areLabelledRows(page: PageIndex, records: NodeRange[]): boolean {
  const labels = records.slice(0, LABELS_COMPARED).map((record) => openingLabel(page, record));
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

/**
 * Records of several siblings can be cut apart before any of them. Cut at the wrong one, they leave one like their last
 * before the first record, and a record at an end lacks a usual part. This is the number of such traces.
 */
export function looseEndsOf(page: PageIndex, { records, sample }: List): number {
  const partsOf = (record: NodeRange): number[] =>
    topNodes(page.document, record).filter((node) => page.firstText(node) !== NO_NODE);
  const usual = commonest(sample.map((record) => partsOf(record).length)) ?? 0;
  const [first, last] = [partsOf(records[0]), partsOf(records[records.length - 1])];
  const previous = page.document.previousSibling(records[0].from);
  const ending = first[first.length - 1];
  const isLeftBefore =
    first.length > 1 &&
    previous !== NO_NODE &&
    page.firstText(previous) !== NO_NODE &&
    page.kind(previous) === page.kind(ending) &&
    page.kind(ending) !== page.kind(first[0]) &&
    !/^(#text|p)$/.test(page.kind(ending));
  return [isLeftBefore, first.length < usual, last.length < usual].filter(Boolean).length;
}
