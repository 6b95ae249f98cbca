import type { Span } from '../../Page.ts';
import { commonest, share, spread } from '../../statistics.ts';
import { encodeText, lexemesOf } from '../encoding/encodeText.ts';
import { datesIn, isMonth, pricesIn, tokenClass } from '../encoding/tokenClass.ts';
import { applyCut, tokenize } from '../locating/applyCut.ts';
import { describeCut, shareGiven } from '../locating/describeCut.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import type { Cut } from '../locating/Cut.ts';
import type { Draft } from './newSlot.ts';

/** The same build in this share of the values is the template's. */
const CLEARLY = 0.7;
const NEARLY_ALL = 0.8;
/** A cut is learned from so many of the values, and checked on all. */
const MAX_LESSONS = 12;

/** These part fields, while commas and brackets are often a field's own. */
const BAR = /^[|｜;；·•]$/;
const SEPARATOR = new RegExp(`${BAR.source}|^[-–—/~]+$`);
/** The dash in "$300–400K", whose ends share a sign or a magnitude, and mean something else apart. */
const IN_AMOUNTS =
  /\p{Sc} ?\d[\d.,]*\p{L}{0,2} ?[-–—~] ?\p{Sc}?\d|\d ?[-–—~] ?\d[\d.,]* ?(?:\p{Sc}|[kKMB]\b|(?:bn|[mb]illion|Mio|Tsd|lakh|crore)\b|[万億])/u;
/** A few words before a value, perhaps with a colon or a number sign. */
const LABEL = /^\p{L}+\.?(?:\s+\p{L}+\.?){0,2}\s*[:：#]\s*|^(?:\p{L}+\.?\s+){1,3}?(?=\S*\d|\p{Lu})/u;
/** A name or a code. After words with no colon, anything longer is the rest of their sentence. */
const NAME = /^(?:\p{Lu}\S*(?: \S+){0,3}|\S+)$/u;
const JOINTS = String.raw`\s,;:|·•»›/~–—-`;
/** What joins a piece of text to the delimiter or figure before it, and to the one after it. */
const LEADING = new RegExp(String.raw`^[)\]】）${JOINTS}]+`);
const TRAILING = new RegExp(String.raw`[([【（${JOINTS}]+$`);

export function holdRangesOfAmounts(values: Excerpt[]): boolean {
  return values.some(({ text }) => IN_AMOUNTS.test(text));
}

/** Splits values like "Oslo, Norway | Paperback | 1941" at their bars or dashes. */
export function splitAtSeparators(values: Excerpt[]): Draft[] {
  const separator = holdRangesOfAmounts(values) ? BAR : SEPARATOR;
  const found = values.map(({ text }) =>
    encodeText(text, 'phrase').filter((token) => token.isDelimiter && separator.test(token.text)),
  );
  const usual = commonest(
    found.map((tokens) => tokens.map(({ text }) => text).join(' ')),
    CLEARLY,
  );
  if (!usual) return [];
  const count = usual.split(' ').length;
  const rows = values.map(({ text }, row) => around(text, found[row].slice(0, count), count + 1));
  return draftsOf(values, rows, 'phrase');
}

/** Takes the value from texts like "Printed 1941" or "by Mara Quill", which all begin with the same words. */
export function splitAfterLabel(values: Excerpt[], needsColon: boolean): Draft[] {
  const label = commonest(
    values.map(({ text }) => LABEL.exec(text)?.[0].trim()),
    NEARLY_ALL,
  );
  if (!label || isMonth(label)) return [];
  const before = lexemesOf(label).map(({ text }) => text);
  const start = { before, after: [], gap: 'any' as const, nth: 1, optional: false };
  const draft = draftOf(values, { encoding: null, start, end: null, separators: null });
  const rests = draft.values.flat().map(({ text }) => text);
  const isValue = (rest: string): boolean =>
    tokenClass(rest) !== 'text' || (/(?:^|\s)\p{Ll}+$/u.test(label) && NAME.test(rest));
  const isLabel = /[:：#]$/.test(label) || (!needsColon && share(rests, isValue) >= NEARLY_ALL);
  // Several labels in one text are better told apart by aligning their punctuation.
  const hasMore = share(rests, (rest) => /\p{L}: /u.test(rest)) > CLEARLY;
  return isLabel && !hasMore
    ? [{ ...draft, isLabelled: true, suggestedName: label.replace(/\s*[.:：#]$/, '') }]
    : [];
}

/** Splits values like "3 May 2024 by Mara Quill" around their dates and prices. */
export function splitAtFigures(values: Excerpt[]): Draft[] {
  if (holdRangesOfAmounts(values)) return [];
  const found = values.map(({ text }) =>
    [...datesIn(text), ...pricesIn(text)]
      .sort((a, b) => a.start - b.start)
      .filter(({ start }, index, all) => index === 0 || start >= all[index - 1].end),
  );
  const count = commonest(
    found.map(({ length }) => length),
    NEARLY_ALL,
  );
  if (!count) return [];
  const rows = values.map(({ text }, row) => {
    const figures = found[row].slice(0, count);
    const rest = around(text, figures, count + 1);
    return rest.flatMap((span, index) => (index < count ? [span, figures[index] ?? null] : [span]));
  });
  // Digits beside a figure are a part of it that was not recognised, and two figures with nothing between are a range.
  const isApart = (spans: (Span | null)[], row: number): boolean => {
    const words = spans.flatMap((span, index) =>
      span && index % 2 === 0 ? values[row].text.slice(span.start, span.end) : [],
    );
    return words.length > 0 && words.every((text) => /\p{L}{2}|\d\p{L}/u.test(text));
  };
  return share(rows, isApart) >= NEARLY_ALL ? draftsOf(values, rows, null) : [];
}

/** What lies before, between and after some spans of a text, as `count` spans without their joints. */
function around(text: string, spans: Span[], count: number): (Span | null)[] {
  return Array.from({ length: count }, (_, index) => {
    if (index > spans.length) return null;
    const [from, to] = [spans[index - 1]?.end ?? 0, spans[index]?.start ?? text.length];
    const piece = text.slice(from, to);
    const start = index > 0 ? to - piece.replace(LEADING, '').length : from;
    const end = index < spans.length ? from + piece.replace(TRAILING, '').length : to;
    return start < end && /[\p{L}\p{N}]/u.test(piece) ? { start, end } : null;
  });
}

/** A draft for each column of spans, or none unless cuts can give them all. */
function draftsOf(values: Excerpt[], rows: (Span | null)[][], encoding: Cut['encoding']): Draft[] {
  const texts = values.map(({ text }) => tokenize(text, encoding));
  const drafts: Draft[] = [];
  for (const column of rows[0].keys()) {
    const lessons = texts.map((text, row) => ({ ...text, answer: rows[row][column] }));
    const sample = spread(lessons, MAX_LESSONS);
    if (!sample.some(({ answer }) => answer)) continue;
    const cut = describeCut(sample, [], { encoding, separators: null });
    if (shareGiven(cut, lessons) < NEARLY_ALL) return [];
    drafts.push(draftOf(values, cut));
  }
  return drafts.length > 1 ? drafts : [];
}

function draftOf(values: Excerpt[], cut: Cut): Draft {
  const parts = values.map((value) => applyCut(cut, value));
  return { places: [{ kind: 'text', cut }], multiple: false, values: parts, suggestedName: null };
}
