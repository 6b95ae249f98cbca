import { lexemesOf } from '../encoding/encodeText.ts';
import { isMonth, tokenClass } from '../encoding/tokenClass.ts';
import { applyCut } from '../locating/applyCut.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import type { Edge } from '../rules/Place.ts';
import { commonest, share } from '../statistics.ts';
import type { Draft } from './newSlot.ts';

/** A few words before a date, a number or a price. */
const LABEL = /^(?:\p{L}+[.:]?\s+){1,3}?(?=\S*\d|\p{L}+\.? \d\d?,? \d{4})/u;
const LAST_WORD = /(?<=\d\s)\p{L}+$/u;
const NEARLY_ALL = 0.8;

/** Takes the value from texts like "Filed May 3, 2024", in which the same words stand by it with no delimiter. */
export function splitLabelled(values: Excerpt[]): Draft | undefined {
  const shared = (pattern: RegExp): string | undefined =>
    commonest(
      values.map(({ text }) => pattern.exec(text)?.[0].trim()),
      NEARLY_ALL,
    );
  const label = shared(LABEL);
  const isLabelled = label !== undefined && !isMonth(label);
  const words = lexemesOf((isLabelled ? label : shared(LAST_WORD)) ?? '').map(({ text }) => text);
  if (words.length === 0 || values.length < 2) return undefined;
  const edge: Edge = {
    before: isLabelled ? words : [],
    after: isLabelled ? [] : words,
    gap: 'any',
    nth: 1,
    optional: false,
  };
  const cut = {
    encoding: null,
    start: isLabelled ? edge : null,
    end: isLabelled ? null : edge,
    separators: null,
  };
  const parts = values.map((value) => applyCut(cut, value));
  // A word after a plain number is its unit, and stays with it.
  const isValue = ([part]: Excerpt[]): boolean =>
    part && (isLabelled ? /date|money|number/ : /date|money/).test(tokenClass(part.text));
  if (share(parts, isValue) < NEARLY_ALL) return undefined;
  return {
    places: [{ kind: 'text', cut }],
    multiple: false,
    values: parts,
    suggestedName: isLabelled ? label.replace(/[.:]$/, '') : null,
  };
}
