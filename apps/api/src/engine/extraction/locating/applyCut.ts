import type { Span } from '../../Page.ts';
import { encodeText, lexemesOf, type TextToken } from '../encoding/encodeText.ts';
import { partsOf, type Excerpt } from '../page/Excerpt.ts';
import type { Cut, Edge } from './Cut.ts';

/** Pattern items that match only beyond the first and the last token. */
export const TEXT_START = '<start>';
export const TEXT_END = '<end>';
export const NO_EDGE = -1;

export interface Tokenized {
  text: string;
  tokens: TextToken[];
}

export function tokenize(text: string, encoding: Cut['encoding']): Tokenized {
  return { text, tokens: encoding === null ? lexemesOf(text) : encodeText(text, encoding) };
}

export function applyCut(cut: Cut | null, excerpt: Excerpt): Excerpt[] {
  if (cut === null) return excerpt.text ? [excerpt] : [];
  return partsOf(excerpt, spansCut(cut, tokenize(excerpt.text, cut.encoding)));
}

/** The spans of the text that a cut takes. */
export function spansCut({ start, end, separators }: Cut, tokenized: Tokenized): Span[] {
  const first = startOf(start, tokenized);
  const after = first === NO_EDGE ? NO_EDGE : endOf(end, tokenized, first);
  if (after <= first) return [];
  const { tokens } = tokenized;
  if (separators === null) return [{ start: tokens[first].start, end: tokens[after - 1].end }];
  const spans: Span[] = [];
  let open: Span | undefined;
  for (const token of tokens.slice(first, after)) {
    if (separators.length === 0 ? token.isDelimiter : separators.includes(token.text)) open = undefined;
    else if (open && separators.length > 0) open.end = token.end;
    else spans.push((open = { start: token.start, end: token.end }));
  }
  return spans;
}

/** The index of the value's first token. */
export function startOf(edge: Edge | null, tokenized: Tokenized): number {
  if (edge === null) return 0;
  const position = matchingPositions(edge, tokenized, 0, tokenized.tokens.length - 1).at(indexOf(edge));
  return position ?? (edge.optional ? 0 : NO_EDGE);
}

/** The index after the value's last token. */
export function endOf(edge: Edge | null, tokenized: Tokenized, first: number): number {
  const { length } = tokenized.tokens;
  if (edge === null) return length;
  return (
    matchingPositions(edge, tokenized, first + 1, length).at(indexOf(edge)) ??
    (edge.optional ? length : NO_EDGE)
  );
}

export function matchingPositions(edge: Edge, tokenized: Tokenized, least: number, most: number): number[] {
  const { tokens } = tokenized;
  const positions: number[] = [];
  for (let position = least; position <= most; position++) {
    const fits =
      matches(edge.before, tokens, position - edge.before.length) && matches(edge.after, tokens, position);
    if (fits && hasGap(edge.gap, tokenized, position)) positions.push(position);
  }
  return positions;
}

export function hasGap(gap: Edge['gap'], { text, tokens }: Tokenized, position: number): boolean {
  if (gap === 'any' || position === 0 || position === tokens.length) return true;
  const whitespace = text.slice(tokens[position - 1].end, tokens[position].start);
  return gap === 'space' ? whitespace !== '' : whitespace.includes('\n');
}

function indexOf({ nth }: Edge): number {
  return nth > 0 ? nth - 1 : nth;
}

function matches(pattern: string[], tokens: TextToken[], from: number): boolean {
  for (let i = 0; i < pattern.length; i++) {
    const at = from + i;
    if (at < 0 || at >= tokens.length) {
      if (pattern[i] !== (at < 0 ? TEXT_START : TEXT_END)) return false;
    } else if (pattern[i] !== tokens[at].text && pattern[i] !== tokens[at].wildcard) {
      return false;
    }
  }
  return true;
}
