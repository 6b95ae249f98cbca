import { HEADINGS, NO_NODE } from '../../html/index.ts';
import { topNodes, type NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import type { Extent } from '../rules/Place.ts';
import { countEach } from '../statistics.ts';

export const ONE_NODE: Extent = { siblings: 1, blocks: [] };
/** How many runs an extent is measured on, and how far each is followed. */
const MAX_MEASURED = 200;
const MAX_SIBLINGS = 200;
const MOST = 0.5;
const NEARLY_ALL = 0.9;

/** The records that begin at the starts. One that meets no further start is no longer than those that did. */
export function delimit(page: PageIndex, starts: number[], { siblings, blocks }: Extent): NodeRange[] {
  const { document } = page;
  return starts.map((from, index) => {
    const limit = starts[index + 1] ?? document.size;
    if (siblings === 1) return { from, to: Math.min(document.after(from), limit) };
    const { nodes, isClosed } = runOf(page, from, limit);
    const foreign = nodes.findIndex(
      (node, i) => i > 0 && document.isBlock(node) && !blocks.includes(document.name(node)),
    );
    const count = Math.min(foreign < 0 ? nodes.length : foreign, isClosed ? nodes.length : siblings);
    return { from, to: Math.min(document.after(nodes[count - 1]), limit) };
  });
}

/** How far the records run. A heading that few of them have stands between groups, and a rare like of the start is a record itself. */
export function measureExtent(page: PageIndex, starts: number[]): Extent {
  const { document } = page;
  const runs = starts
    .slice(0, MAX_MEASURED)
    .map((start, index) => runOf(page, start, starts[index + 1] ?? document.size));
  const closed = runs.filter(({ isClosed }) => isClosed);
  const measured = (closed.length > 0 ? closed : runs).map(({ nodes }) => nodes);
  const blocksIn = (nodes: number[]): string[] => [
    ...new Set(
      nodes
        .slice(1)
        .filter((node) => document.isBlock(node))
        .map((node) => document.name(node)),
    ),
  ];
  const kind = page.kind(starts[0]);
  const hasTwins =
    kind.includes('.') && measured.some((nodes) => nodes.slice(1).some((node) => page.kind(node) === kind));
  const leastShare = (name: string): number => {
    if (name === document.name(starts[0])) return hasTwins ? NEARLY_ALL : MOST;
    return HEADINGS.includes(name) ? MOST : 0;
  };
  const blocks = [...countEach(measured.flatMap(blocksIn))]
    .filter(([name, count]) => count > leastShare(name) * measured.length)
    .map(([name]) => name);
  return { siblings: Math.max(...measured.map(({ length }) => length)), blocks };
}

/** The siblings from a start up to the next start, which closes the run, or else to the parent's end. */
function runOf(page: PageIndex, start: number, limit: number): { nodes: number[]; isClosed: boolean } {
  const nodes = [start];
  let next = page.nextSibling(start);
  for (
    ;
    next !== NO_NODE && page.document.after(next) <= limit && nodes.length < MAX_SIBLINGS;
    next = page.nextSibling(next)
  ) {
    nodes.push(next);
  }
  return { nodes, isClosed: next === limit };
}

/** The extent of one record. */
export function extentOf({ document }: PageIndex, range: NodeRange): Extent {
  const nodes = topNodes(document, range);
  const blocks = nodes.slice(1).filter((node) => document.isBlock(node));
  return { siblings: nodes.length, blocks: [...new Set(blocks.map((node) => document.name(node)))] };
}
