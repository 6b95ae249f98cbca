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

/** Neighbouring slots often cut the same text. */
let latest: Tokenized & Pick<Cut, 'encoding'> = { text: '', tokens: [], encoding: null };

export function tokenize(text: string, encoding: Cut['encoding']): Tokenized {
  if (latest.text !== text || latest.encoding !== encoding)
    latest = { text, encoding, tokens: encoding === null ? lexemesOf(text) : encodeText(text, encoding) };
  return latest;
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
  const position = positionOf(edge, tokenized, 0, tokenized.tokens.length - 1);
  return position ?? (edge.optional ? 0 : NO_EDGE);
}

/** The index after the value's last token. */
export function endOf(edge: Edge | null, tokenized: Tokenized, first: number): number {
  const { length } = tokenized.tokens;
  if (edge === null) return length;
  return positionOf(edge, tokenized, first + 1, length) ?? (edge.optional ? length : NO_EDGE);
}

export function matchingPositions(edge: Edge, tokenized: Tokenized, least: number, most: number): number[] {
  const positions: number[] = [];
  for (let position = least; position <= most; position++)
    if (isAt(edge, tokenized, position)) positions.push(position);
  return positions;
}

/** The edge's own among its matching positions. */
function positionOf(edge: Edge, tokenized: Tokenized, least: number, most: number): number | undefined {
  const step = edge.nth > 0 ? 1 : -1;
  let left = Math.abs(edge.nth);
  for (let position = step > 0 ? least : most; position >= least && position <= most; position += step)
    if (isAt(edge, tokenized, position) && --left === 0) return position;
  return undefined;
}

function isAt({ before, after, gap }: Edge, tokenized: Tokenized, position: number): boolean {
  const { tokens } = tokenized;
  return (
    matches(before, tokens, position - before.length) &&
    matches(after, tokens, position) &&
    hasGap(gap, tokenized, position)
  );
}

export function hasGap(gap: Edge['gap'], { text, tokens }: Tokenized, position: number): boolean {
  if (gap === 'any' || position === 0 || position === tokens.length) return true;
  const whitespace = text.slice(tokens[position - 1].end, tokens[position].start);
  return gap === 'space' ? whitespace !== '' : whitespace.includes('\n');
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
