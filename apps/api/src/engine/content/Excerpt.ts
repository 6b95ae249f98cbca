import type { Document } from '../html/index.ts';

/** The outermost nodes that lie wholly in a range of node numbers, which includes `first` and not `after`. */
export function nodesBetween(document: Document, first: number, after: number): number[] {
  const nodes: number[] = [];
  for (let node = first; node < after;) {
    const isWhole = document.after(node) <= after;
    if (isWhole) nodes.push(node);
    node = isWhole ? document.after(node) : node + 1;
  }
  return nodes;
}

/** Some nodes of a page as one tree, with the ancestors that join them: chosen items are still in their list. */
export class Excerpt {
  readonly document: Document;
  /** The innermost node that holds them all. */
  readonly root: number;
  private readonly chosenChildren = new Map<number, number[]>();

  /** There is at least one node. They are in document order, and none holds another. */
  constructor(document: Document, nodes: readonly number[]) {
    this.document = document;
    this.root = nodes[0];
    while (!document.contains(this.root, nodes[nodes.length - 1])) this.root = document.parent(this.root);
    for (const node of nodes) this.join(node);
  }

  children(node: number): number[] {
    return this.chosenChildren.get(node) ?? this.document.children(node);
  }

  /** The chosen nodes that lie in one of the tree's nodes, or that node if all of it is chosen. */
  leavesOf(node: number): number[] {
    return this.chosenChildren.get(node)?.flatMap((child) => this.leavesOf(child)) ?? [node];
  }

  private join(node: number): void {
    for (let child = node; child !== this.root; child = this.document.parent(child)) {
      const parent = this.document.parent(child);
      const siblings = this.chosenChildren.get(parent);
      if (siblings) return void siblings.push(child);
      this.chosenChildren.set(parent, [child]);
    }
  }
}
