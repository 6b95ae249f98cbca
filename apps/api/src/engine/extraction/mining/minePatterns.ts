import { cached } from '../../collections.ts';
import { mean, spread, top } from '../../statistics.ts';
import { primitiveDistance, type PrimitiveData } from '../encoding/primitiveDistance.ts';
import { commonPrefixes, suffixArray } from './suffixArray.ts';

/** A maximal repeat. It is k-fold if it has k starts. */
export interface Pattern {
  length: number;
  starts: number[];
}

export interface TokenString {
  symbols: string[];
  /** The primitive data of a TEXT token. */
  dataAt: (index: number) => PrimitiveData | undefined;
}

const SHORTEST_PATTERN = 2;
const MAX_IRREGULAR = 0.75;
const MIN_DENSITY = 0.2;
/** Above this the occurrences overlap by so much that each holds more than one record. */
const MAX_DENSITY = 1.4;
const MAX_PRIMITIVE_DISTANCE = 0.7;
/** The patterns that cover the most are validated, each on a few of its occurrences and tokens. */
const MAX_VALIDATED = 30;
const OCCURRENCES_COMPARED = 4;
const TOKENS_COMPARED = 24;

/** The standard deviation of the gaps between starts over the mean gap. 0 is perfectly regular. */
export function regularity(starts: number[]): number {
  const gaps = starts.slice(1).map((start, index) => start - starts[index]);
  const average = mean(gaps);
  return Math.sqrt(mean(gaps.map((gap) => (gap - average) ** 2))) / average;
}

/** k times the pattern's length, over the span from its first occurrence to the end of its last. */
export function density(count: number, length: number, first: number, last: number): number {
  return (count * length) / (last + length - first);
}

/** The repeats that pass the paper's three tests: density, regularity and primitive data. */
export function minePatterns(string: TokenString, count?: number): Pattern[] {
  const numbers = new Map<string, number>();
  const symbols = string.symbols.map((symbol) => cached(numbers, symbol, () => numbers.size));
  const order = suffixArray(symbols);
  const dense = maximalRepeats(symbols, order).filter(({ from, to, length, first, last }) => {
    const own = density(to - from, length, first, last);
    return (count === undefined || to - from === count) && own >= MIN_DENSITY && own <= MAX_DENSITY;
  });
  return top(dense, MAX_VALIDATED, ({ from, to, length }) => (to - from) * Math.sqrt(length))
    .map(({ from, to, length }) => ({ length, starts: [...order.slice(from, to).sort()] }))
    .filter((pattern) => regularity(pattern.starts) <= MAX_IRREGULAR && hasLikeData(pattern, string));
}

/** A run of sorted suffixes with a common prefix: an inner node of the paper's PAT tree. */
interface Interval {
  from: number;
  to: number;
  length: number;
  first: number;
  last: number;
  /** The symbol before every occurrence, or `DIVERSE`. */
  preceding: number;
}

const DIVERSE = -1;

function maximalRepeats(symbols: number[], order: Int32Array): Interval[] {
  const shared = commonPrefixes(symbols, order);
  const repeats: Interval[] = [];
  const open: Interval[] = [];
  for (let place = 0; place < order.length; place++) {
    const start = order[place];
    const length = place + 1 < order.length ? shared[place + 1] : 0;
    const preceding = start > 0 ? symbols[start - 1] : DIVERSE;
    let inner: Interval = { from: place, to: place + 1, length, first: start, last: start, preceding };
    for (let outer = open.at(-1); outer && outer.length >= length; outer = open.at(-1)) {
      open.pop();
      inner = joined(outer, inner);
      if (outer.length > length && outer.length >= SHORTEST_PATTERN && inner.preceding === DIVERSE)
        repeats.push(inner);
    }
    open.push({ ...inner, length });
  }
  return repeats;
}

function joined(outer: Interval, inner: Interval): Interval {
  return {
    from: outer.from,
    to: inner.to,
    length: outer.length,
    first: Math.min(outer.first, inner.first),
    last: Math.max(outer.last, inner.last),
    preceding: outer.preceding === inner.preceding ? outer.preceding : DIVERSE,
  };
}

/** The occurrences must resemble each other inside as well as outside. */
function hasLikeData({ length, starts }: Pattern, { dataAt }: TokenString): boolean {
  const [model, ...others] = spread(starts, OCCURRENCES_COMPARED);
  const distances: number[] = [];
  for (let offset = 0; offset < Math.min(length, TOKENS_COMPARED); offset++) {
    const data = dataAt(model + offset);
    for (const start of data ? others : []) {
      const other = dataAt(start + offset);
      if (data && other) distances.push(primitiveDistance(data, other));
    }
  }
  return mean(distances) <= MAX_PRIMITIVE_DISTANCE;
}
