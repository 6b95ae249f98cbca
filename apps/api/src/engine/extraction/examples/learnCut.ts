import type { Span } from '../../Page.ts';
import { lexemesOf } from '../encoding/encodeText.ts';
import { tokenize } from '../locating/applyCut.ts';
import { describeCut } from '../locating/describeCut.ts';
import { jointsCut } from '../locating/jointsCut.ts';
import type { Cut, Edge } from '../locating/Cut.ts';
import { answerIn } from './holdersOf.ts';

/** A text, and the values that are to be cut from it: none if it lacks the field. */
export interface HeldValues {
  text: string;
  values: string[];
}

/** Values with more tokens than this between them are not items of one list. */
const LONGEST_SEPARATOR = 2;

const AFTER_FIGURE: Edge = { before: ['<number>'], after: [], gap: 'space', nth: 1, optional: true };

/** The cut that gives each text's values. Several in one text are a list, parted by what lies between them. */
export function learnCut(
  texts: HeldValues[],
  others: string[],
  encoding: Cut['encoding'] = null,
): Cut | null {
  const separators = new Set<string>();
  const lessons = texts.map(({ text, values }) => {
    const spans = values
      .flatMap((value) => answerIn(text, value) ?? [])
      .sort((a, b) => a.start - b.start || b.end - a.end);
    let answer: Span | null = spans[0] ?? null;
    for (const span of spans.slice(1)) {
      const between = answer && span.start >= answer.end ? lexemesOf(text.slice(answer.end, span.start)) : [];
      if (!answer || between.length === 0 || between.length > LONGEST_SEPARATOR) break;
      for (const token of between) separators.add(token.text);
      answer = { start: answer.start, end: span.end };
    }
    return { ...tokenize(text, encoding), answer };
  });
  if (lessons.every(({ answer }) => answer === null)) return null;
  const base = { encoding, separators: separators.size > 0 ? [...separators] : null };
  const cut = describeCut(
    lessons,
    others.map((text) => tokenize(text, encoding)),
    base,
  );
  if (encoding !== null) return cut;
  const isOpenedByWord = texts.every(({ text }) => /^[\p{L}\d]/u.test(text));
  // A figure that is cut out after a label ends with itself, even if the examples had nothing, or one word, after it.
  const areFigures = texts.every(({ values }) => values.every((value) => /^\d+([.,]\d+)*$/.test(value)));
  const isOpenEnded = !cut.end || /^\p{L}/u.test(cut.end.after[0] ?? '');
  if (areFigures && cut.start && isOpenEnded && !cut.separators) return { ...cut, end: AFTER_FIGURE };
  return cut.start === null && isOpenedByWord ? { ...cut, start: jointsCut(others)?.start ?? null } : cut;
}
