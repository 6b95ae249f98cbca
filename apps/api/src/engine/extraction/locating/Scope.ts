import { addTo, cached } from '../../collections.ts';
import { NO_NODE, ROOT } from '../../html/index.ts';
import { spread } from '../../statistics.ts';
import { nodesIn, rangeOf, topNodes, type NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import type { Clue } from './Locator.ts';
import { CLUE_KIND_NAMES, CLUE_KINDS, type ClueKind } from './clueKinds.ts';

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
  /** For each node, its clues of each kind, in the order of `CLUE_KIND_NAMES`. */
  private readonly values = new Map<number, (string[] | undefined)[]>();
  private readonly indexes = new Map<ClueKind, Map<string, number[]>>();
  private readonly sought = new Map<string, number[]>();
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
    let known = this.values.get(node);
    if (!known) this.values.set(node, (known = new Array(CLUE_KIND_NAMES.length)));
    return (known[CLUE_KIND_NAMES.indexOf(kind)] ??= CLUE_KINDS[kind].read(this, node));
  }

  has(node: number, { kind, value }: Sign): boolean {
    const { test } = CLUE_KINDS[kind];
    return test ? test(this, node, value) : this.read(kind, node).includes(value);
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
    const found = leads.map((lead) => spread(this.seek(lead), most));
    return found.length === 1 ? found[0] : [...new Set(found.flat())].sort((a, b) => a - b);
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
    const search = (): number[] => {
      const near = seek?.(this, value) ?? [];
      const { from, to } = this.range;
      const found = near.filter(
        (node) => node >= from && node < to && this.has(node, sign) && this.page.document.isShown(node),
      );
      return found.length > 1 ? [...new Set(found)].sort((a, b) => a - b) : found;
    };
    // A small scope is one of thousands, each searched once.
    return this.isSmall ? search() : cached(this.sought, `${kind} ${value}`, search);
  }

  private indexOf(kind: ClueKind): Map<string, number[]> {
    const known = this.indexes.get(kind);
    if (known) return known;
    this.allNodes ??= [
      ...this.inherited.map((cell) => rangeOf(this.page.document, cell)),
      this.range,
    ].flatMap((range) => nodesIn(range, (node) => this.page.document.isShown(node)));
    const index = this.index(kind, this.allNodes);
    this.indexes.set(kind, index);
    return index;
  }

  private index(kind: ClueKind, nodes: number[]): Map<string, number[]> {
    const index = new Map<string, number[]>();
    for (const node of nodes) for (const value of this.read(kind, node)) addTo(index, value, node);
    return index;
  }
}
