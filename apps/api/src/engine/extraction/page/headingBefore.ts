import { cached, firstIndexWhere } from '../../collections.ts';
import type { PageIndex } from './PageIndex.ts';

const known = new WeakMap<PageIndex, Map<string, number[]>>();

/** The last element of a kind, such as `h2.month`, that ends before a node. */
export function headingBefore(page: PageIndex, kind: string, node: number): number | undefined {
  const { document } = page;
  const kinds = known.get(page) ?? new Map<string, number[]>();
  known.set(page, kinds);
  const headings = cached(kinds, kind, () =>
    document.elements(kind.split('.')[0]).filter((own) => page.kind(own) === kind),
  );
  return headings[firstIndexWhere(0, headings.length, (index) => document.after(headings[index]) > node) - 1];
}
