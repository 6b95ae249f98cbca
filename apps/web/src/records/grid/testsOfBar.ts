import type { Tests } from '../View.ts';

interface Bar {
  from: unknown;
  to: unknown;
}

/**
 * The filter that gives a histogram's bar, with ends that a person would type. A bar holds its lower end and not its
 * upper one, and both are rounded up, so that no value seems to lie in a neighbour too.
 */
export function testsOfBar(
  { from, to }: Bar,
  { isFirst, isLast }: { isFirst: boolean; isLast: boolean },
): Tests {
  if (from === to) return { eq: from };
  if (typeof from !== 'number' || typeof to !== 'number')
    return { gte: String(from).slice(0, 10), lte: String(to).slice(0, 10) };
  const scale = 10 ** Math.max(2, 1 - Math.floor(Math.log10(to - from)));
  // 4.1 × 100 is not quite 410.
  const rounded = (edge: number, round = Math.ceil): number =>
    round(Number((edge * scale).toPrecision(15))) / scale;
  return { gte: rounded(from, isFirst ? Math.floor : Math.ceil), [isLast ? 'lte' : 'lt']: rounded(to) };
}
