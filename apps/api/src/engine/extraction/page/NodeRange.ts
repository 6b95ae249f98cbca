import { firstIndexWhere } from '../../collections.ts';
import type { Document } from '../../html/index.ts';
import type { Span } from '../../Page.ts';

/** The nodes from `from` up to, but not including, `to`, in document order. */
export interface NodeRange {
  from: number;
  to: number;
}

export function rangeOf(document: Document, node: number): NodeRange {
  return { from: node, to: document.after(node) };
}

export function overlapOf(one: NodeRange, other: NodeRange): NodeRange | undefined {
  if (one.to <= other.from || other.to <= one.from) return undefined;
  return { from: Math.max(one.from, other.from), to: Math.min(one.to, other.to) };
}

/** Which of some ranges, that are in order, holds another. */
export function indexHolding(ranges: NodeRange[], { from, to }: NodeRange): number | undefined {
  const last = firstIndexWhere(0, ranges.length, (index) => ranges[index].from > from) - 1;
  return last >= 0 && to <= ranges[last].to ? last : undefined;
}

/** The nodes of a range whose parents lie outside it. */
export function topNodes(document: Document, { from, to }: NodeRange): number[] {
  const nodes: number[] = [];
  for (let node = from; node < to; node = document.after(node)) nodes.push(node);
  return nodes;
}

export function nodesIn({ from, to }: NodeRange, test: (node: number) => unknown): number[] {
  const nodes: number[] = [];
  for (let node = from; node < to; node++) if (test(node)) nodes.push(node);
  return nodes;
}

export function textNodes(document: Document, range: NodeRange): number[] {
  return nodesIn(range, (node) => document.isText(node));
}

export function sourceSpan(document: Document, range: NodeRange): Span {
  const last = topNodes(document, range).at(-1) ?? range.from;
  const end = document.after(last) > range.to ? document.start(range.to) : document.end(last);
  return { start: document.start(range.from), end };
}

export function commonAncestor(document: Document, first: number, second: number): number {
  let ancestor = first;
  while (!document.contains(ancestor, second)) ancestor = document.parent(ancestor);
  return ancestor;
}

/** The node and its ancestors, the nearest first, without the root. */
export function lineage(document: Document, node: number): number[] {
  const nodes: number[] = [];
  for (let next = node; next > 0; next = document.parent(next)) nodes.push(next);
  return nodes;
}
