import { NumberParser } from '@internationalized/number';
import { decimalMarkOf, type DecimalMark } from '../locales.ts';
import { matchesIn } from '../matchesIn.ts';
import { NUMERALS, plainNumeral, possibleMarks } from './decimalMarks.ts';
import { powerAfter, TIMES_TEN } from './magnitudes.ts';
import { flagged, type Reading } from './Reading.ts';

/** What is known of a value from outside its own text. */
export interface Hints {
  locale: string | null;
  /** The one that the value's column has. It comes before the locale's. */
  decimalMark?: DecimalMark;
}

/** For the digits of other scripts. It is given digits alone: it would pass over a misplaced mark, and read "12,50" as 1250. */
const DIGITS = new NumberParser('en');
/** A sign may stand before a currency. After a word it is a hyphen, and between spaces a dash. */
const MINUS = /(?:^|[\s(:\p{Sc}]|^[A-Z]{3})[-−–](?:(?:[A-Z]{0,2}\p{Sc}|[A-Z]{3})\s?)?$|^[-−]\s$/u;
/** More than this many digits would be rounded. */
const EXACT_DIGITS = 15;
/** What stands between the two ends of a range, with their units. */
const RANGE_JOINT = /^[^\s\d]{0,4}\s?\S{0,4}?\s?(?:[-–—~〜～]|\s(?:to|bis|à|a|tot|do|до)\s)\s?\D{0,4}$/u;
const FOOTNOTE = /(?<=\S ?)\[\w{1,3}\]/g;
const EXPONENT = new RegExp(String.raw`(?<=\d)${TIMES_TEN}`);
const POWER = /(?<![\d.,])(?:10|2)[⁰¹²³⁴-⁹⁻]/;

/** The one number in a text, such as "1,204 reviews". The hints settle only what its form leaves open. */
export function readNumber(text: string, { locale, decimalMark }: Hints, isMoney = false): Reading<number> {
  const bare = text.replace(FOOTNOTE, '').replace(EXPONENT, ' ');
  const [found, second, third] = matchesIn(bare, NUMERALS);
  if (!found) return flagged('holds no number');
  const after = bare.slice(found.index + found[0].length, second?.index);
  if (second && !third && RANGE_JOINT.test(after)) return flagged('is a range, with two ends');
  if (second || /[¼-¾⅐-⅞]/.test(bare)) return flagged('holds more than one number');
  if (!isMoney && POWER.test(bare))
    return flagged('has a raised figure, which could be a power or a footnote');
  const power = powerAfter(after, locale, isMoney);
  if (power === null) return flagged('may be abridged, by a word or a letter that has several senses');

  const numeral = plainNumeral(found[0]);
  const digits = numeral.replace(/\P{Nd}/gu, '').replace(/^0+/, '');
  if (digits.length > EXACT_DIGITS) return flagged(`has more than ${EXACT_DIGITS} digits`);
  const marks = possibleMarks(numeral, after);
  if (marks.length === 0) return flagged('is not a well-formed number');
  const isOpen = marks.length > 1 && /[.,]/.test(numeral);
  const mark = isOpen ? (decimalMark ?? (locale && decimalMarkOf(locale))) : marks[0];
  if (!mark) return flagged('could be read two ways. Give the rule a locale');

  const decimals = (numeral.split(mark)[1] ?? '').length;
  const exponent = Number(EXPONENT.exec(text)?.[1].normalize('NFKC').replace('−', '-') ?? 0);
  const western = /\D/.test(digits) ? DIGITS.parse(digits) : digits || '0';
  const value = Number(`${western}e${power + exponent - decimals}`);
  if (Number.isNaN(value)) return flagged('is written in digits that cannot be read');
  return { value: value !== 0 && MINUS.test(bare.slice(0, found.index)) ? -value : value };
}
