// The ways to find where a page may show a value.

import { distinct } from '../../collections.ts';
import { top } from '../../statistics.ts';
import type { Parsed } from '../Answer.ts';
import type { Label } from '../page/labelsIn.ts';
import type { Line } from '../page/linesOf.ts';
import { LONGEST_STATEMENT, pieceAt, type PageView, type Spot } from '../page/PageView.ts';
import type { Subject } from '../page/Subject.ts';
import type { Meaning } from '../page/words.ts';
import type { Sighting } from './Role.ts';

/** Only this many spots, those nearest to the title, are weighed for a role. */
const MAX_SPOTS = 60;
/** An element with more nodes than this is a section, and not one value. */
const MAX_NODES = 40;
const AFTER_LABEL = /^[\s.:：#№°)]*/;
const ENDS_A_VALUE = /\s[|•·]\s/;
const WORDLIKE = /[\p{L}\p{N}]/u;

/** What follows each such label, in its line or in the next. Unless `isLoose`, a colon or markup must part the two. */
export function afterLabels(page: PageView, meanings: Meaning[], isLoose = false): Spot[] {
  return meanings
    .flatMap((meaning) => page.labelled(meaning))
    .flatMap(
      ({ line, label }) => ((isLoose || standsApart(line, label)) && valueAfter(page, line, label.end)) || [],
    );
}

export function standsApart({ text, starts }: Line, { start, end }: Pick<Label, 'start' | 'end'>): boolean {
  const gap = gapAt(text, end);
  const opens = starts.includes(start) || !WORDLIKE.test(text.slice(Math.max(0, start - 2), start));
  return (
    opens && (/[:：]/.test(gap) || end + gap.length === text.length || starts.includes(end + gap.length))
  );
}

/** The value of a label that ends at `offset`. It runs up to a divider or to the next label. */
export function valueAfter(page: PageView, line: Line, offset: number): Spot | undefined {
  const start = offset + gapAt(line.text, offset).length;
  if (start === line.text.length) {
    const next = page.lines.at(line.index + 1);
    // A link that reads "Company" is an entry in a menu.
    const isLabel = !page.isIn(line.nodes[pieceAt(line, offset - 1)], 'a', 'button');
    return next && isLabel && !/[:：]$/.test(next.text) ? page.spotIn(next) : undefined;
  }
  const divider = line.text.slice(start).search(ENDS_A_VALUE);
  const nextLabel = line.starts.find(
    (from, piece) =>
      from > start && /^[^:：]+[:：]\s*$/.test(line.text.slice(from, line.starts.at(piece + 1))),
  );
  const end = Math.min(divider < 0 ? line.text.length : start + divider, nextLabel ?? Infinity);
  return page.spotIn(line, start, start + line.text.slice(start, end).trimEnd().length);
}

function gapAt(text: string, offset: number): string {
  return AFTER_LABEL.exec(text.slice(offset))?.[0] ?? '';
}

/** The labels just before a spot, in its line or as the whole line above. */
export function meaningsBefore(page: PageView, { line, start }: Spot): readonly Meaning[] {
  if (line.text.length > LONGEST_STATEMENT) return [];
  const before = line.text.slice(0, start);
  if (WORDLIKE.test(before)) {
    const label = page.labelsOf(line).findLast(({ end }) => end <= start);
    // One short word may come between, as in "Updated on" or "Was US $5".
    return label &&
      /^\P{L}{0,4}(?:\p{L}{1,3}\P{L}{1,3})?$/u.test(before.slice(label.end)) &&
      !/\d/.test(before.slice(label.end))
      ? label.meanings
      : [];
  }
  const above = line.index > 0 ? page.lines[line.index - 1] : undefined;
  if (!above || above.text.length > LONGEST_STATEMENT || /\d/.test(above.text)) return [];
  const label = page.labelsOf(above).at(-1);
  const isAll = label && above.text.length - (label.end - label.start) <= 4;
  return isAll && !page.isIn(above.nodes[0], 'a', 'button') ? label.meanings : [];
}

export function meaningsAfter(page: PageView, { line, end }: Spot): readonly Meaning[] {
  if (line.text.length > LONGEST_STATEMENT) return [];
  const label = page.labelsOf(line).find(({ start }) => start >= end);
  return label && /^[\s*]*(?:\/\s?\d*\s?)?$/.test(line.text.slice(end, label.start)) ? label.meanings : [];
}

/** The small elements that have such a name. */
export function namedSpots(page: PageView, names: RegExp, maxNodes = MAX_NODES): Spot[] {
  return page
    .named(names)
    .filter((node) => page.document.after(node) - node <= maxNodes)
    .flatMap((node) => page.spotOf(node) ?? []);
}

/** Where the page shows a text as words of their own, in any case. */
export function spotsOfText(
  page: PageView,
  text: string,
  lines = text.length > LONGEST_STATEMENT / 2 ? page.lines : page.statements,
): Spot[] {
  const wanted = text.toLowerCase();
  return lines.flatMap((line) => {
    const start =
      wanted === '' || line.text.length < wanted.length ? -1 : line.text.toLowerCase().indexOf(wanted);
    const end = start + wanted.length;
    if (start < 0 || /[a-z\d]/i.test(line.text.charAt(start - 1) + line.text.charAt(end))) return [];
    return page.spotIn(line, start, end);
  });
}

/** Reads the spots that are nearest to the title. */
export function sightingsAt<Found extends Spot>(
  subject: Subject,
  spots: Found[],
  parse: (spot: Found) => Parsed | undefined,
  most = MAX_SPOTS,
): Sighting[] {
  const different = distinct(spots, ({ line, start, text }) => `${line.index} ${start} ${text}`);
  return top(different, most, (spot) => -Math.abs(subject.linesTo(spot)))
    .sort((a, b) => a.line.index - b.line.index || a.start - b.start)
    .flatMap((spot) => {
      const parsed = parse(spot);
      return parsed ? { ...parsed, spot } : [];
    });
}
