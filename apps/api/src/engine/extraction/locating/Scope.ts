import { NO_NODE, ROOT } from '../../html/index.ts';
import { nodesIn, rangeOf, topNodes, type NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import type { Clue } from '../rules/Place.ts';
import { addTo, cached } from '../statistics.ts';
import { CLUE_KINDS, type ClueKind } from './clueKinds.ts';

/** Up to this many nodes, reading the clues of all is quicker than searching for a few. */
const SMALL = 200;

export type Sign = Pick<Clue, 'kind' | 'value'>;

/** The part of a page in which a slot is sought: a record, the slot above, or the whole page. */
export class Scope {
  readonly page: PageIndex;
  readonly range: NodeRange;
  /** Cells of earlier rows that `rowspan` brings into a record that is a row. */
  private readonly inherited: number[];
  private readonly values = new Map<ClueKind, Map<number, string[]>>();
  private readonly indexes = new Map<ClueKind, Map<string, number[]>>();
  private readonly sought = new Map<string, number[]>();
  private topRanks: Map<number, number> | undefined;
  private allNodes: number[] | undefined;

  constructor(page: PageIndex, range: NodeRange = { from: ROOT + 1, to: page.document.size }) {
    this.page = page;
    this.range = range;
    this.inherited = (range.from < range.to && page.gridOf(range.from)?.inheritedBy(range.from)) || [];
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
    if (this.parent(node) !== NO_NODE) return this.page.standing(node).rank;
    if (!this.topRanks) {
      const counts = new Map<string, number>();
      this.topRanks = new Map();
      for (const top of this.children(NO_NODE)) {
        const name = this.page.document.name(top);
        counts.set(name, (counts.get(name) ?? 0) + 1);
        this.topRanks.set(top, counts.get(name) ?? 1);
      }
    }
    return this.topRanks.get(node) ?? 1;
  }

  /** The node's clues of one kind. */
  read(kind: ClueKind, node: number): string[] {
    let known = this.values.get(kind);
    if (!known) this.values.set(kind, (known = new Map()));
    let values = known.get(node);
    if (!values) known.set(node, (values = CLUE_KINDS[kind].read(this, node)));
    return values;
  }

  /**
   * For each sign, the nodes that have it. In a large scope only candidates are looked at: the nodes that
   * one of the `leads` points to.
   */
  tally(signs: readonly Sign[], leads: readonly Sign[] = signs): number[][] {
    if (this.range.to - this.range.from <= SMALL) {
      return signs.map(({ kind, value }) => this.indexOf(kind).get(value) ?? []);
    }
    const candidates = [...new Set(leads.flatMap((lead) => this.seek(lead)))].sort((a, b) => a - b);
    const indexes = new Map<ClueKind, Map<string, number[]>>();
    return signs.map(
      ({ kind, value }) => cached(indexes, kind, () => this.index(kind, candidates)).get(value) ?? [],
    );
  }

  private seek({ kind, value }: Sign): number[] {
    return cached(this.sought, `${kind} ${value}`, () => {
      const near = CLUE_KINDS[kind].seek?.(this, value) ?? [];
      const { from, to } = this.range;
      return near.filter((node) => node >= from && node < to && this.read(kind, node).includes(value));
    });
  }

  private indexOf(kind: ClueKind): Map<string, number[]> {
    this.allNodes ??= [
      ...this.inherited.map((cell) => rangeOf(this.page.document, cell)),
      this.range,
    ].flatMap((range) => nodesIn(range, () => true));
    const nodes = this.allNodes;
    return cached(this.indexes, kind, () => this.index(kind, nodes));
  }

  private index(kind: ClueKind, nodes: number[]): Map<string, number[]> {
    const index = new Map<string, number[]>();
    for (const node of nodes) for (const value of this.read(kind, node)) addTo(index, value, node);
    return index;
  }
}
