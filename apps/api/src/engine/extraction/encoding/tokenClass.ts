import type { Span } from '../../Page.ts';
import { CURRENCY } from '../../values/currencies.ts';
import { MAGNITUDE, TIMES_TEN } from '../../values/magnitudes.ts';

/** What a piece of text is, as far as its form tells. The paper leaves this generalisation open. */
export const TOKEN_CLASSES = ['text', 'number', 'money', 'date', 'url', 'email'] as const;
export type TokenClass = (typeof TOKEN_CLASSES)[number];

/** Nothing longer is looked at, which also bounds the patterns' work. */
const LONGEST_VALUE = 60;
const NUMBER = String.raw`[-+−]?(?:\d+(?:[.,'’\s]\d+)*|[.,]\d+)`;
/** In running text, a space lies within a number only before three digits. */
const TIGHT_NUMBER = String.raw`\d{1,9}(?:[.,'’]\d{1,3}|\s\d{3}\b){0,4}`;
/** What may follow an amount's digits: a dash for its cents, a raised figure, or a word that abridges it. */
const TAIL = String.raw`(?:[.,][-–—=]|[⁰¹²³⁴-⁹]+|\s?(?:${MAGNITUDE})(?![a-zA-Z])\.?)?`;
/** The months, whole or shortened, in the commonest languages of the web that use an alphabet. */
const MONTH_FORMS = String.raw`jan(uary?|vier|v|eiro)? ene(ro)? gennaio f[eé][bv](ruary?|rier|rero|braio|ereiro|r)?
  m[aä]r(ch|s|z|zo|ço)? a[pvb]r(ile?)? ma(y|yo|i|io|ggio) ju(ne?|ni|nio|nho|in) giugno ju(ly?|li|lio|lho|illet)
  luglio aug(ust)? ago(sto)? août se[pt]t?(i?emb(er|re|ro))? o[ckut]t([ou]b(er|re|ro))? nov(i?emb(er|re|ro))?
  d[eéi][cz](i?emb(er|re|ro))? (янв|фев|мар|апр|ма|июн|июл|авг|сен|окт|ноя|дек)[а-я]{0,5}`;
const MONTH = String.raw`(?:${MONTH_FORMS.replaceAll('(', '(?:').split(/\s+/).join('|')})\.?`;
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th|\.)?`;
const TIME = String.raw`\d{1,2}[:h]\d\d(?::\d\d(?:\.\d+)?)?(?:\s?[ap]\.?m\b\.?|Z|[-+]\d\d:?\d\d)?`;
const CALENDAR_DAY = [
  String.raw`\d{4}[-/.]\d\d?[-/.]\d\d?`,
  String.raw`\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d)`,
  String.raw`\d{4}年\s?\d\d?月\s?\d\d?日`,
  String.raw`${DAY}[-\s](?:de\s)?${MONTH},?[-\s](?:de\s)?\d{4}`,
  String.raw`${MONTH}\s${DAY},?\s\d{4}`,
].join('|');
/** What stands between a day and its time. */
const AT = String.raw`(?:[-@àв]|at|um|alle|a\slas)`;
const DATE = String.raw`(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},?\s)?(?:${CALENDAR_DAY})(?:(?:T|,?\s(?:${AT}\s)?)${TIME})?`;
const MONEY = String.raw`(?:${CURRENCY}\s?${NUMBER}${TAIL}(?:\s?[A-Z]{3})?|${NUMBER}${TAIL}\s?${CURRENCY}(?:\d\d)?|\d\d?p)(?:\s?[*†⁰¹²³⁴-⁹]+)?`;

// A pattern with both of the flags `i` and `u` takes long to compile, which counts on the command line.
const whole = (pattern: string, flags: 'i' | 'u'): RegExp => new RegExp(`^(?:${pattern})$`, flags);
const NUMERIC_FORMS: [TokenClass, RegExp][] = [
  ['date', whole(DATE, 'i')],
  ['number', whole(`${NUMBER}(?:${TIMES_TEN})?`, 'u')],
  ['money', whole(MONEY, 'u')],
];

const DATES = new RegExp(String.raw`(?<![a-z\d])(?:${DATE})(?!\d)`, 'gi');
const PRICES = new RegExp(
  String.raw`(?<!\w)(?:${CURRENCY}\s?${TIGHT_NUMBER}${TAIL}|${TIGHT_NUMBER}${TAIL}\s?${CURRENCY}(?:\d\d(?![.,]\d))?)(?!\w)`,
  'gu',
);

export function datesIn(text: string): Span[] {
  return /\d{4}|\d[-/.]\d\d?[-/.]\d/.test(text) ? spansOf(DATES, text) : [];
}

export function pricesIn(text: string): Span[] {
  return spansOf(PRICES, text);
}

function spansOf(pattern: RegExp, text: string): Span[] {
  return Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
  }));
}

export function tokenClass(text: string): TokenClass {
  if (/^(?:https?:\/\/|www\.)\S+$/.test(text)) return 'url';
  if (text.length > LONGEST_VALUE) return 'text';
  if (text.includes('@') && /^[\w.+-]+@[\w-]+(?:\.[\w-]+)+$/.test(text)) return 'email';
  return (/\d/.test(text) && NUMERIC_FORMS.find(([, form]) => form.test(text))?.[0]) || 'text';
}

const MONTH_NAME = whole(MONTH, 'i');

export function isMonth(word: string): boolean {
  return MONTH_NAME.test(word);
}

const SHAPE_LENGTH = 12;

/** The text with each number as `9` and each run of words as `a`: "Oslo, 1940" has the shape `a,9`. */
export function shapeOf(text: string): string {
  return text
    .slice(0, LONGEST_VALUE)
    .replace(/[\p{L}\p{M}][\p{L}\p{M}\s]*/gu, 'a')
    .replace(/\d+(?:[.,]\d+)*/g, '9')
    .replace(/\s+/g, '')
    .slice(0, SHAPE_LENGTH);
}
