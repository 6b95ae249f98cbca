// Whether the dot in "1.299" parts thousands or decimals, as far as the number and the others of its column tell.

import type { DecimalMark } from '../locales.ts';
import { matchesIn } from '../matchesIn.ts';

export const NUMERALS = /(?:(?<![\p{L}.,])[.,])?\p{Nd}+(?:(?:[.,'’٫٬]|\s(?=\p{Nd}{3}(?!\p{Nd})))\p{Nd}+)*/gu;
/** Thousands are grouped by threes, or in India by twos and then three. */
const WRITTEN_WITH: Record<DecimalMark, RegExp> = {
  '.': /^(?:\p{Nd}*|(?!0)\p{Nd}{1,3}(?:[, ]\p{Nd}{2})*(?:[, ]\p{Nd}{3})+)(?:\.\p{Nd}+)?$/u,
  ',': /^(?:\p{Nd}*|(?!0)\p{Nd}{1,3}(?:[. ]\p{Nd}{3})+)(?:,\p{Nd}+)?$/u,
};
const MARKS: DecimalMark[] = ['.', ','];
/** A dash for cents follows a decimal mark. */
const NO_CENTS = /^([.,])[-–—=](?!\d)/;
/** A whole number this large beside "1.299" shows thousands. A smaller one may be a measure that came out even. */
const LARGE = { money: /^\d{2,3}$/, number: /^\d{3}$/ };

/** A numeral with a space for any other sign between its thousands. */
export function plainNumeral(written: string): string {
  return written.replace(/['’٬\s]/g, ' ').replace('٫', '.');
}

/** The decimal marks that a numeral can have been written with, given the text after it. */
export function possibleMarks(numeral: string, after: string): DecimalMark[] {
  const marks = MARKS.filter((mark) => WRITTEN_WITH[mark].test(numeral));
  const dashed = marks.filter((mark) => mark === NO_CENTS.exec(after)?.[1] && !numeral.includes(mark));
  return dashed.length > 0 ? dashed : marks;
}

/** The decimal mark under which a numeral such as "1.299" is a whole number. */
export function markIfWhole(numeral: string): DecimalMark {
  return numeral.includes('.') ? ',' : '.';
}

/** The decimal mark that the values of one column show, if they agree on one. */
export function decimalMarkAmong(texts: string[], type: 'money' | 'number'): DecimalMark | undefined {
  const [shown, ifWhole] = [new Set<DecimalMark>(), new Set<DecimalMark>()];
  let hasLarge = false;
  for (const text of texts) {
    const [found, another] = matchesIn(text, NUMERALS);
    if (!found || another) continue;
    const numeral = plainNumeral(found[0]);
    const marks = possibleMarks(numeral, text.slice(found.index + found[0].length));
    if (marks.length === 1) shown.add(marks[0]);
    else if (marks.length > 1 && /[.,]/.test(numeral)) ifWhole.add(markIfWhole(numeral));
    hasLarge ||= LARGE[type].test(numeral);
  }
  const marks = shown.size === 0 && hasLarge ? ifWhole : shown;
  return marks.size === 1 ? [...marks][0] : undefined;
}
