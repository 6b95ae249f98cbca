import { likeness } from '../alignment/primitiveDistance.ts';
import { encodeText } from '../encoding/encodeText.ts';
import { applyCut } from '../locating/applyCut.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import type { Cut } from '../rules/Place.ts';
import type { TextEncoding } from '../rules/Rule.ts';
import { mean, spread, top } from '../statistics.ts';

/** Records that have no markup of their own, only a delimiter between them. */
export interface TextList {
  cut: Cut;
  records: Excerpt[];
  /** How alike the records are, from 0 to 1. */
  uniformity: number;
}

const SAMPLE = 12;

/** The ways to split a text at one of an encoding's delimiters, those with the most alike records first. */
export function findTextLists(excerpt: Excerpt, encoding: TextEncoding): TextList[] {
  const delimiters = new Set(
    encodeText(excerpt.text, encoding)
      .filter((token) => token.isDelimiter)
      .map(({ text }) => text),
  );
  const choices = [...delimiters].map((delimiter) => (delimiter === '\n' ? ['\n', '\n\n'] : [delimiter]));
  const lists = choices.flatMap((separators) => {
    const cut = { encoding, start: null, end: null, separators };
    const records = applyCut(cut, excerpt);
    const texts = spread(records, SAMPLE).map(({ text }) => text);
    const uniformity = mean(texts.map((text, index) => likeness(text, [texts[(index + 1) % texts.length]])));
    return records.length > 1 ? [{ cut, records, uniformity }] : [];
  });
  return top(lists, lists.length, ({ uniformity }) => uniformity);
}
