import { groupBy } from '../../collections.ts';
import { HEADINGS, NO_NODE } from '../../html/index.ts';
import { countEach } from '../../statistics.ts';
import { topNodes, type NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';

/** How far a record runs from its first node. */
export interface Extent {
  /** The most siblings that it has, the first included. */
  siblings: number;
  /** The blocks that may be among them. Any other block ends the record. */
  blocks: string[];
  /** How many such runs make one record, where nothing but their number tells the records apart. */
  units: number;
  /** The kinds of a lone record's last node and of the one after it. They end it however many optional parts it has. */
  ending?: { last: string | null; next: string | null };
}

export const ONE_NODE: Extent = { siblings: 1, blocks: [], units: 1 };
/** How many runs an extent is measured on. */
const MAX_MEASURED = 200;
/** An extent with this many siblings runs to the end of its parent. */
const ALL_SIBLINGS = 1e9;

/** The records that begin at the starts. */
export function delimit(page: PageIndex, starts: number[], extent: Extent): NodeRange[] {
  const runs = runsFrom(page, starts, extent);
  if (extent.units === 1) return runs;
  const counted = runs.filter(({ from }) => !page.isHeaderRow(from));
  return groupBy(counted, ({ from }) => page.document.parent(from)).flatMap((own) =>
    own.flatMap(({ from }, index) =>
      index % extent.units === 0
        ? [{ from, to: own[Math.min(index + extent.units, own.length) - 1].to }]
        : [],
    ),
  );
}

/** The nodes at which the units of a record begin: its lines, or the siblings named as its first is. */
export function unitStarts(page: PageIndex, record: NodeRange): number[] {
  const { document } = page;
  const isLine = page.line(record.from) > 0;
  return topNodes(document, record).filter((node) =>
    isLine ? page.line(node) > 0 : document.name(node) === document.name(record.from),
  );
}

/** A run that meets no further start is no longer than those that did. */
function runsFrom(page: PageIndex, starts: number[], { siblings, blocks, ending }: Extent): NodeRange[] {
  const { document } = page;
  return starts.map((from, index) => {
    const limit = starts[index + 1] ?? document.size;
    if (siblings === 1) return { from, to: Math.min(document.after(from), limit) };
    const { nodes, isClosed } = runOf(page, from, limit);
    const foreign = nodes.findIndex(
      (node, i) => i > 0 && document.isBlock(node) && !blocks.includes(document.name(node)),
    );
    const count =
      countByEnding(page, nodes, ending) ??
      Math.min(foreign < 0 ? nodes.length : foreign, isClosed ? nodes.length : siblings);
    return { from, to: Math.min(document.after(nodes[count - 1]), limit) };
  });
}

function countByEnding(page: PageIndex, nodes: number[], ending: Extent['ending']): number | undefined {
  if (!ending) return undefined;
  const kinds = nodes.map((node) => page.kind(node));
  const last = kinds.findIndex((kind) => kind === ending.last);
  const next = kinds.findIndex((kind) => kind === ending.next);
  return last > 0 ? last + 1 : next > 0 ? next : undefined;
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
  const blocks = [...countEach(measured.flatMap(blocksIn))]
    .filter(
      ([name, count]) =>
        count > measured.length / 2 || ![...HEADINGS, document.name(starts[0])].includes(name),
    )
    .map(([name]) => name);
  return { siblings: Math.max(...measured.map(({ length }) => length)), blocks, units: 1 };
}

/** The siblings from a start up to the next start, which closes the run, or else to the parent's end. */
function runOf(page: PageIndex, start: number, limit: number): { nodes: number[]; isClosed: boolean } {
  const nodes = [start];
  let next = page.nextSibling(start);
  for (; next !== NO_NODE && page.document.after(next) <= limit; next = page.nextSibling(next)) {
    nodes.push(next);
  }
  return { nodes, isClosed: next === limit };
}

/** The extent of one record. */
export function extentOf(page: PageIndex, range: NodeRange): Extent {
  const { document } = page;
  const nodes = topNodes(document, range);
  if (nodes.length === 1) return ONE_NODE;
  const blocks = nodes.slice(1).filter((node) => document.isBlock(node));
  const last = nodes[nodes.length - 1];
  const next = page.nextSibling(last);
  /** A kind marks the end only if no earlier node of the record has it. */
  const telling = (node: number): string | null => {
    if (node === NO_NODE || document.isText(node)) return null;
    return nodes.some((own) => own < node && page.kind(own) === page.kind(node)) ? null : page.kind(node);
  };
  return {
    // A record that runs to the end of its parent does so on other pages too.
    siblings: next === NO_NODE ? ALL_SIBLINGS : nodes.length,
    blocks: [...new Set(blocks.map((node) => document.name(node)))],
    units: 1,
    ending: { last: telling(last), next: telling(next) },
  };
}
