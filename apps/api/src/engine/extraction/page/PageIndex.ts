import { cached } from '../../collections.ts';
import { baseUrlOf, NO_NODE, readDocument, type Document, type Sight } from '../../html/index.ts';
import type { Page } from '../../Page.ts';
import { isAriaHeaderRow } from './ariaHeaderOf.ts';
import { marksOf } from './marksOf.ts';
import { isCell, TableGrid } from './TableGrid.ts';

/** How many nodes are searched for a neighbouring text. Anything further off is no neighbour. */
const TEXT_REACH = 60;
const FEW_SIBLINGS = 24;

/** Where a node stands among its siblings. */
interface Standing {
  /** Among those of its name, from 1. For a table cell, its column. */
  rank: number;
  rankFromEnd: number;
  previous: number;
}

/** What is the same in every sight of a page. */
class Shared {
  readonly sights = new Map<Document, PageIndex>();
  readonly marks = new Map<number, string[]>();
  readonly grids = new Map<number, TableGrid>();
  readonly occurrences = new Map<string, number[]>();
}

/** A page, and what extraction asks about its nodes. Each answer is worked out when first asked for. */
export class PageIndex {
  readonly page: Page;
  readonly url: string;
  readonly document: Document;
  private readonly shared: Shared;
  private readonly textCache = new Map<number, string>();
  private readonly standings = new Map<number, Standing>();
  private readonly lines = new Map<number, number>();
  private base: string | undefined = undefined;

  constructor(page: Page, document = readDocument(page), shared = new Shared()) {
    this.page = page;
    this.url = page.url;
    this.document = document;
    this.shared = shared;
    shared.sights.set(document, this);
  }

  /** The same nodes, with other text left out. */
  inSight(sight: Sight): PageIndex {
    const document = this.document.inSight(sight);
    return this.shared.sights.get(document) ?? new PageIndex(this.page, document, this.shared);
  }

  get baseUrl(): string {
    return (this.base ??= baseUrlOf(this.document, this.url));
  }

  marks(node: number): string[] {
    let marks = this.shared.marks.get(node);
    if (!marks) this.shared.marks.set(node, (marks = marksOf(this.document, node)));
    return marks;
  }

  /** The elements that have a mark. */
  marked(mark: string): number[] {
    return this.nodesMentioning(mark.slice(1)).filter((node) => this.marks(node).includes(mark));
  }

  /** Whether any element has a mark. It is quicker than `marked` where one does. */
  hasMark(mark: string): boolean {
    const { document } = this;
    const name = mark.slice(1);
    for (
      let at = name ? document.source.indexOf(name) : -1;
      at >= 0;
      at = document.source.indexOf(name, at + 1)
    ) {
      if (this.marks(document.nodeAt(at)).includes(mark)) return true;
    }
    return false;
  }

  /** The name with the first class, as in `p.note`. */
  kind(node: number): string {
    const mark = this.marks(node).at(0);
    return mark?.startsWith('.') ? this.document.name(node) + mark : this.document.name(node);
  }

  text(node: number): string {
    return cached(this.textCache, node, () => this.document.text(node));
  }

  standing(node: number): Standing {
    if (!this.standings.has(node)) this.rankChildren(this.document.parent(node));
    return this.standings.get(node) ?? { rank: 1, rankFromEnd: 1, previous: NO_NODE };
  }

  /** The node's `standing().rank`, without the cost of the rest where it has few siblings before it. */
  rank(node: number): number {
    const { document } = this;
    if (this.standings.has(node) || isCell(document, node)) return this.standing(node).rank;
    const name = document.name(node);
    let rank = 1;
    for (
      let sibling = document.parent(node) + 1, left = FEW_SIBLINGS;
      sibling < node;
      sibling = document.after(sibling)
    ) {
      if (left-- === 0) return this.standing(node).rank;
      if (document.name(sibling) === name) rank++;
    }
    return rank;
  }

  /** For the first node with text in a line of its parent: which line, from 1. Otherwise 0. */
  line(node: number): number {
    if (!this.lines.has(node)) this.numberLines(this.document.parent(node));
    return this.lines.get(node) ?? 0;
  }

  nextSibling(node: number): number {
    const next = this.document.after(node);
    return next < this.document.after(this.document.parent(node)) ? next : NO_NODE;
  }

  /** The first text node from `from` up to `to`, which may lie before it. `to` is not included. */
  nearestText(from: number, to: number): number {
    const step = to < from ? -1 : 1;
    for (let node = from, left = TEXT_REACH; node !== to && left > 0; node += step, left--) {
      if (this.document.isText(node)) return node;
    }
    return NO_NODE;
  }

  firstText(node: number): number {
    return this.nearestText(node, this.document.after(node));
  }

  isHeaderRow(node: number): boolean {
    return this.gridOf(node)?.isHeaderRow(node) ?? isAriaHeaderRow(this.document, node);
  }

  /** The grid of the table that a row belongs to. */
  gridOf(row: number): TableGrid | undefined {
    const { document } = this;
    if (document.name(row) !== 'tr' || document.parent(row) === 0) return undefined;
    const table = document.parent(document.parent(row));
    if (document.name(table) !== 'table') return undefined;
    return cached(this.shared.grids, table, () => new TableGrid(document.inSight('all'), table));
  }

  nodesMentioning(word: string): number[] {
    return cached(this.shared.occurrences, word, () => this.document.nodesMentioning(word));
  }

  private rankChildren(parent: number): void {
    if (parent === NO_NODE) return;
    const { document } = this;
    const counts = new Map<string, number>();
    const children = document.children(parent);
    const ranks = children.map((child) => {
      const rank = (counts.get(document.name(child)) ?? 0) + 1;
      counts.set(document.name(child), rank);
      return rank;
    });
    children.forEach((child, index) => {
      const column = isCell(document, child) ? this.gridOf(parent)?.columnOf(child) : undefined;
      this.standings.set(child, {
        rank: column === undefined ? ranks[index] : column + 1,
        rankFromEnd: (counts.get(document.name(child)) ?? 0) - ranks[index] + 1,
        previous: children[index - 1] ?? NO_NODE,
      });
    });
  }

  private numberLines(parent: number): void {
    if (parent === NO_NODE) return;
    const { document } = this;
    let lines = 0;
    let isInLine = false;
    for (const child of document.children(parent)) {
      const opensLine: boolean = !isInLine && !document.isBlock(child) && this.firstText(child) !== NO_NODE;
      isInLine = opensLine || (isInLine && !document.isBlock(child));
      this.lines.set(child, opensLine ? ++lines : 0);
    }
  }
}
