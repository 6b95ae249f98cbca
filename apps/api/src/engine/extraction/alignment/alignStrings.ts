import { best, countEach } from '../../statistics.ts';
import { primitiveDistance, type PrimitiveData } from '../encoding/primitiveDistance.ts';

export interface Token {
  symbol: string;
  /** Absent for a delimiter, which stands only for itself. */
  data?: PrimitiveData;
}

/** One token of each string, or `null` for the paper's hyphen. */
export type AlignedColumn<T> = (T | null)[];

/** The paper's costs. Two different tokens cost more than two hyphens, so they never share a column. */
const HYPHEN_COST = 1;
const MISMATCH_COST = 3;
/** How far an alignment may stray from the diagonal, which keeps long strings cheap. */
const BAND = 40;
/** A token is compared with this many of a column's. */
const MAX_COMPARED = 3;

export function matchCost(a: Token, b: Token): number {
  if (a.symbol !== b.symbol) return MISMATCH_COST;
  return a.data && b.data ? primitiveDistance(a.data, b.data) : 0;
}

/** Multiple string alignment: each string in turn is aligned with the columns so far, the most typical first. */
export function alignStrings<T extends Token>(strings: T[][]): AlignedColumn<T>[] {
  const spellings = strings.map((tokens) => tokens.map(({ symbol }) => symbol).join('\0'));
  const counts = countEach(spellings);
  if (counts.size === 1) return strings[0].map((_, index) => strings.map((tokens) => tokens[index]));
  const typicality = (row: number): number => strings[row].length * (counts.get(spellings[row]) ?? 0);
  const centre = best(strings.keys(), typicality) ?? 0;
  const order = [centre, ...[...strings.keys()].filter((row) => row !== centre)];
  let columns: { tokens: AlignedColumn<T>; members: T[] }[] = [];
  for (const row of order) {
    const known = columns;
    const cost = (column: number, index: number): number =>
      columnCost(known[column].members, strings[row][index], order.length);
    columns = alignPair(known.length, strings[row].length, cost).pairs.map(([column, index]) => {
      const own =
        column === null ? { tokens: strings.map((): T | null => null), members: [] } : known[column];
      if (index !== null) own.members.push((own.tokens[row] = strings[row][index]));
      return own;
    });
  }
  return columns.map(({ tokens }) => tokens);
}

/** The paper's edit distance: the sum of the costs of the best alignment of two strings. */
export function alignmentCost(a: Token[], b: Token[]): number {
  return alignPair(a.length, b.length, (i, j) => matchCost(a[i], b[j])).cost;
}

/** Between equally good columns the fuller wins, so that one field does not spread over two. */
function columnCost(members: Token[], token: Token, rows: number): number {
  if (members[0].symbol !== token.symbol) return MISMATCH_COST;
  let least = MISMATCH_COST;
  for (let i = 0; i < members.length && i < MAX_COMPARED; i++)
    least = Math.min(least, matchCost(members[i], token));
  return least + 0.2 * (1 - members.length / rows);
}

type Pair = [left: number | null, right: number | null];

/** Needleman and Wunsch's algorithm within a band. Of equal alignments it takes the one with its hyphens last. */
function alignPair(
  left: number,
  right: number,
  cost: (i: number, j: number) => number,
): { pairs: Pair[]; cost: number } {
  const reach = BAND + Math.ceil(right / (left + 1));
  const width = Math.min(2 * reach, right) + 1;
  const lowest = (i: number): number =>
    Math.max(0, Math.min(Math.round((i * right) / (left || 1)) - reach, right + 1 - width));
  const totals = new Float64Array((left + 1) * width);
  const total = (i: number, j: number): number => {
    const offset = j - lowest(i);
    return i > left || offset < 0 || offset >= width ? Infinity : totals[i * width + offset];
  };
  const matched = (i: number, j: number): number =>
    i < left && j < right ? cost(i, j) + total(i + 1, j + 1) : Infinity;
  for (let i = left; i >= 0; i--) {
    for (let offset = width - 1, j = lowest(i) + offset; offset >= 0; offset--, j--) {
      if (i === left && j === right) continue;
      totals[i * width + offset] = Math.min(
        matched(i, j),
        HYPHEN_COST + Math.min(total(i + 1, j), total(i, j + 1)),
      );
    }
  }
  const pairs: Pair[] = [];
  for (let i = 0, j = 0; i < left || j < right;) {
    if (matched(i, j) === total(i, j)) pairs.push([i++, j++]);
    else if (total(i + 1, j) <= total(i, j + 1)) pairs.push([i++, null]);
    else pairs.push([null, j++]);
  }
  return { pairs, cost: total(0, 0) };
}
