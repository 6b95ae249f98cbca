import { shapeOf, tokenClass } from './tokenClass.ts';

/** What a token stands for, which the encoding has abstracted away. */
export interface PrimitiveData {
  text: string;
  /** The same data at a lower level of the encoding hierarchy. */
  lower: ArrayLike<string>;
}

/** How far apart two lengths are, from 0 (equal) to 1. Chang's |x − y| / max(x, y). */
export function lengthDistance(x: number, y: number): number {
  return x === y ? 0 : Math.abs(x - y) / Math.max(x, y);
}

/** Chang's match function, from 0 to 1: the length distance, and the alignment distance one level down. */
export function primitiveDistance(a: PrimitiveData, b: PrimitiveData): number {
  if (a.text === b.text && a.text !== '') return 0;
  const lower = editDistance(a.lower, b.lower) / (Math.max(a.lower.length, b.lower.length) || 1);
  return (lengthDistance(a.text.length, b.text.length) + 2 * lower) / 3;
}

/** Plain text as primitive data. Values of one token class look alike, however they are written. */
export function textData(text: string): PrimitiveData {
  const kind = tokenClass(text);
  return { text, lower: kind === 'text' ? shapeOf(text) : [kind] };
}

/** How much a value is like the nearest of some others, from 0 to 1. */
export function likeness(value: string, others: string[]): number {
  const data = textData(value);
  return Math.max(0, ...others.map((other) => 1 - primitiveDistance(data, textData(other))));
}

/** Levenshtein's distance. */
export function editDistance(a: ArrayLike<string>, b: ArrayLike<string>): number {
  const row: number[] = [];
  for (let j = 0; j <= b.length; j++) row.push(j);
  for (let i = 1; i <= a.length; i++) {
    let diagonal = row[0];
    row[0] = i;
    for (let j = 1; j <= b.length; j++) {
      const cost = Math.min(row[j] + 1, row[j - 1] + 1, diagonal + (a[i - 1] === b[j - 1] ? 0 : 1));
      diagonal = row[j];
      row[j] = cost;
    }
  }
  return row[b.length];
}
