import { lexemesOf } from '../encoding/encodeText.ts';
import { isMonth, tokenClass } from '../encoding/tokenClass.ts';
import { applyCut } from '../locating/applyCut.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import type { Cut } from '../rules/Place.ts';
import { commonest, share } from '../statistics.ts';
import type { Draft } from './newSlot.ts';

/** A label of a few words, with the date, number or price that follows it. */
const LABEL = /^(?:\p{L}+[.:]?\s+){1,3}?(?=\S*\d|\p{L}+\.? \d\d?,? \d{4})/u;
const NEARLY_ALL = 0.8;

/** Takes the value from texts like "Filed May 3, 2024", which all begin with the same words and no delimiter. */
export function splitLabelled(values: Excerpt[]): Draft | undefined {
  const label = commonest(
    values.map(({ text }) => LABEL.exec(text)?.[0].trim()),
    NEARLY_ALL,
  );
  if (!label || values.length < 2 || isMonth(label)) return undefined;
  const before = lexemesOf(label).map(({ text }) => text);
  const cut: Cut = {
    encoding: null,
    start: { before, after: [], gap: 'any', nth: 1, optional: false },
    end: null,
    separators: null,
  };
  const parts = values.map((value) => applyCut(cut, value));
  if (share(parts, ([part]) => part && tokenClass(part.text) !== 'text') < NEARLY_ALL) return undefined;
  return {
    places: [{ kind: 'text', cut }],
    multiple: false,
    values: parts,
    suggestedName: label.replace(/[.:]$/, ''),
  };
}
