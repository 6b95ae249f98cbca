import { distinct } from '../collections.ts';
import { titleOf, type Document } from '../html/index.ts';
import { countEach } from '../statistics.ts';
import { linesOf, type Line } from './linesOf.ts';

/** The lines that a site's template repeats. It is plain data, which can be stored or sent to a thread. */
export type Frame = readonly number[];

/** Two pages may share a paragraph by chance. */
const MIN_PAGES = 3;

/**
 * The lines that most of some pages of one site have. Pages with the same title count once, since they may be
 * copies or variants of one thing.
 */
export function learnFrame(documents: readonly Document[]): Frame {
  const pages = distinct(documents, (document) => titleOf(document) ?? document.source);
  const counts = countEach(pages.flatMap((page) => [...new Set(linesOf(page).map(({ key }) => key))]));
  return [...counts]
    .filter(([, count]) => count >= MIN_PAGES && count > pages.length / 2)
    .map(([key]) => key);
}

/** A shorter run of repeated lines is a label or a heading, such as "Ingredients", which the content needs. */
const MIN_RUN = 80;

export function withoutFrame(lines: Line[], frame: Frame): Line[] {
  const repeated = new Set(frame);
  const kept: Line[] = [];
  for (let from = 0, to = 0; from < lines.length; from = to + 1) {
    let length = 0;
    for (to = from; to < lines.length && repeated.has(lines[to].key); to++) length += lines[to].length;
    for (let at = length < MIN_RUN ? from : to; at <= to && at < lines.length; at++) kept.push(lines[at]);
  }
  return kept;
}
