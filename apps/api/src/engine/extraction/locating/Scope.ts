import { addTo, cached } from '../../collections.ts';
import { NO_NODE, ROOT } from '../../html/index.ts';
import { spread } from '../../statistics.ts';
import { nodesIn, rangeOf, topNodes, type NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import type { Clue } from './Locator.ts';
import { CLUE_KIND_NAMES, CLUE_KINDS, testOf, type ClueKind } from './clueKinds.ts';

/** Up to this many nodes, reading the nodes is quicker than searching the page's source. */
const SMALL = 200;
/** A clue that more nodes than this have singles none of them out. */
const MAX_RIVALS = 30;

export type Sign = Pick<Clue, 'kind' | 'value'>;

/** The part of a page in which a slot is sought: a record, the slot above, or the whole page. */
export class Scope {
  readonly page: PageIndex;
  readonly range: NodeRange;
  /** Cells of earlier rows that `rowspan` brings into a record that is a row. */
  private readonly inherited: number[];
  // A list has a scope for each of its records, and most need none of these.
  /** The clues of a node and a kind, under one number for the two. */
  private values: Map<number, string[]> | undefined = undefined;
  private indexes: Map<ClueKind, Map<string, number[]>> | undefined = undefined;
  private sought: Map<string, number[]> | undefined = undefined;
  private top: Map<number, { rank: number; line: number }> | undefined = undefined;
  private allNodes: number[] | undefined = undefined;

  constructor(page: PageIndex, range: NodeRange = { from: ROOT + 1, to: page.document.size }) {
    this.page = page;
    this.range = range;
    this.inherited = (range.from < range.to && page.gridOf(range.from)?.inheritedBy(range.from)) || [];
  }

  get isSmall(): boolean {
    return this.range.to - this.range.from <= SMALL;
  }

  holds(node: number): boolean {
    const { page, range, inherited } = this;
    return (
      (node >= range.from && node < range.to) || inherited.some((cell) => page.document.contains(cell, node))
    );
  }

  /** `NO_NODE` at the top of the scope. */
  parent(node: number): number {
    if (node < this.range.from && this.inherited.includes(node)) return this.range.from;
    const parent = this.page.document.parent(node);
    return parent < this.range.from && node >= this.range.from ? NO_NODE : parent;
  }

  /** For `NO_NODE`, the nodes at the top of the scope. */
  children(node: number): number[] {
    const { document } = this.page;
    return node === NO_NODE ? topNodes(document, this.range) : document.children(node);
  }

  /** Among the siblings of its name that are in the scope, from 1. */
  rank(node: number): number {
    if (node === this.range.from) return 1;
    return this.parent(node) === NO_NODE ? (this.atTop(node)?.rank ?? 1) : this.page.rank(node);
  }

  /** Which of its parent's lines in the scope the node opens, from 1; or 0. */
  line(node: number): number {
    return this.parent(node) === NO_NODE ? (this.atTop(node)?.line ?? 0) : this.page.line(node);
  }

  /** The node's clues of one kind. */
  read(kind: ClueKind, node: number): string[] {
    const key = node * CLUE_KIND_NAMES.length + CLUE_KIND_NAMES.indexOf(kind);
    return cached((this.values ??= new Map()), key, () => CLUE_KINDS[kind].read(this, node));
  }

  /** For each sign, the nodes that have it: among the candidates, or in a small scope among all. */
  tally(signs: readonly Sign[], candidates: number[] | null): number[][] {
    if (candidates === null) return signs.map(({ kind, value }) => this.indexOf(kind).get(value) ?? []);
    const indexes = new Map<ClueKind, Map<string, number[]>>();
    return signs.map(
      ({ kind, value }) => cached(indexes, kind, () => this.index(kind, candidates)).get(value) ?? [],
    );
  }

  /** The nodes that any of the leads points to. Unless `many` are sought, a sample of each lead's will do. */
  candidates(leads: readonly Sign[], many: boolean): number[] {
    const most = many || this.isSmall ? Infinity : MAX_RIVALS;
    if (leads.length === 1) return spread(this.seek(leads[0]), most);
    return inOrder(leads.flatMap((lead) => spread(this.seek(lead), most)));
  }

  /** The elements in the scope that have a mark. */
  marked(mark: string): number[] {
    const { page } = this;
    return this.isSmall ? nodesIn(this.range, (node) => page.marks(node).includes(mark)) : page.marked(mark);
  }

  private atTop(node: number): { rank: number; line: number } | undefined {
    if (!this.top) {
      const { page } = this;
      const counts = new Map<string, number>();
      let lines = 0;
      this.top = new Map();
      for (const own of this.children(NO_NODE)) {
        const rank = (counts.get(page.document.name(own)) ?? 0) + 1;
        counts.set(page.document.name(own), rank);
        const opensLine = !page.document.isBlock(own) && page.line(own) > 0;
        this.top.set(own, { rank, line: opensLine ? ++lines : 0 });
      }
    }
    return this.top.get(node);
  }

  private seek(sign: Sign): number[] {
    const { kind, value } = sign;
    const { seek, isWording } = CLUE_KINDS[kind];
    const needsIndex = !seek || isWording || kind === 'tag' || this.inherited.length > 0;
    if (this.isSmall && needsIndex) return this.indexOf(kind).get(value) ?? [];
    // A small scope is one of thousands, each searched once.
    if (this.isSmall) return this.search(sign);
    return cached((this.sought ??= new Map()), `${kind} ${value}`, () => this.search(sign));
  }

  private search(sign: Sign): number[] {
    const { from, to } = this.range;
    const near = CLUE_KINDS[sign.kind].seek?.(this, sign.value) ?? [];
    const test = testOf(sign);
    return inOrder(
      near.filter(
        (node) => node >= from && node < to && test(this, node) && this.page.document.isShown(node),
      ),
    );
  }

  private indexOf(kind: ClueKind): Map<string, number[]> {
    const known = this.indexes?.get(kind);
    if (known) return known;
    this.allNodes ??= [
      ...this.inherited.map((cell) => rangeOf(this.page.document, cell)),
      this.range,
    ].flatMap((range) => nodesIn(range, (node) => this.page.document.isShown(node)));
    const index = this.index(kind, this.allNodes);
    (this.indexes ??= new Map()).set(kind, index);
    return index;
  }

  private index(kind: ClueKind, nodes: number[]): Map<string, number[]> {
    const index = new Map<string, number[]>();
    for (const node of nodes) for (const value of this.read(kind, node)) addTo(index, value, node);
    return index;
  }
}

function inOrder(nodes: number[]): number[] {
  return nodes.length > 1 ? [...new Set(nodes)].sort((a, b) => a - b) : nodes;
}
