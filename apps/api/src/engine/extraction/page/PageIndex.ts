import { cached } from '../../collections.ts';
import { baseUrlOf, NO_NODE, readDocument, type Document, type Sight } from '../../html/index.ts';
import type { Page } from '../../Page.ts';
import { isAriaHeaderRow } from './ariaHeaderOf.ts';
import { marksOf } from './marksOf.ts';
import { isCell, TableGrid } from './TableGrid.ts';

/** How many nodes are searched for a neighbouring text. Anything further off is no neighbour. */
const TEXT_REACH = 60;
const FEW_SIBLINGS = 24;

/** What is the same in every sight of a page. Each array has an entry for each node, which is empty until it is asked for. */
class Shared {
  readonly sights = new Map<Document, PageIndex>();
  readonly grids = new Map<number, TableGrid>();
  readonly occurrences = new Map<string, number[]>();
  readonly marks: (string[] | undefined)[];
  readonly ranks: Int32Array;
  readonly ranksFromEnd: Int32Array;
  readonly columns: Int32Array;

  constructor(size: number) {
    const cells = new Int32Array(3 * size);
    this.marks = new Array(size);
    this.ranks = cells.subarray(0, size);
    this.ranksFromEnd = cells.subarray(size, 2 * size);
    this.columns = cells.subarray(2 * size);
  }
}

/** A page, and what extraction asks about its nodes. Each answer is worked out when first asked for. */
export class PageIndex {
  readonly page: Page;
  readonly url: string;
  readonly document: Document;
  private readonly shared: Shared;
  private readonly texts: (string | undefined)[];
  private readonly lines: (number | undefined)[];
  private base: string | undefined = undefined;

  constructor(page: Page, document = readDocument(page), shared = new Shared(document.size)) {
    this.page = page;
    this.url = page.url;
    this.document = document;
    this.shared = shared;
    this.texts = new Array(document.size);
    this.lines = new Array(document.size);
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
    return (this.shared.marks[node] ??= marksOf(this.document, node));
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
    return (this.texts[node] ??= this.document.text(node));
  }

  /** Among the siblings of its name, from 1. For a table cell, its column. */
  rank(node: number): number {
    return (this.shared.ranks[node] ||= this.findRank(node));
  }

  /** Among the siblings of its name, from 1 for the last. */
  rankFromEnd(node: number): number {
    if (!this.shared.ranksFromEnd[node]) this.rankChildren(this.document.parent(node));
    return this.shared.ranksFromEnd[node] || 1;
  }

  /** For the first node with text in a line of its parent: which line, from 1. Otherwise 0. */
  line(node: number): number {
    if (this.lines[node] === undefined) this.numberLines(this.document.parent(node));
    return this.lines[node] ?? 0;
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
    const { grids, columns } = this.shared;
    return cached(grids, table, () => new TableGrid(document.inSight('all'), table, columns));
  }

  nodesMentioning(word: string): number[] {
    return cached(this.shared.occurrences, word, () => this.document.nodesMentioning(word));
  }

  /** The first few siblings are counted, which spares ranking them all. */
  private findRank(node: number): number {
    const { document } = this;
    const parent = document.parent(node);
    const column = isCell(document, node) ? this.gridOf(parent)?.columnOf(node) : undefined;
    if (column !== undefined) return column + 1;
    const name = document.name(node);
    let rank = 1;
    for (let sibling = parent + 1, left = FEW_SIBLINGS; sibling < node; sibling = document.after(sibling)) {
      if (left-- === 0) {
        this.rankChildren(parent);
        return this.shared.ranks[node];
      }
      if (document.name(sibling) === name) rank++;
    }
    return rank;
  }

  private rankChildren(parent: number): void {
    if (parent === NO_NODE) return;
    const { document } = this;
    const { ranks, ranksFromEnd } = this.shared;
    const counts = new Map<string, number>();
    const children = document.children(parent);
    const own = children.map((child) => {
      const rank = (counts.get(document.name(child)) ?? 0) + 1;
      counts.set(document.name(child), rank);
      return rank;
    });
    const grid = this.gridOf(parent);
    children.forEach((child, index) => {
      ranks[child] = (grid?.columnOf(child) ?? own[index] - 1) + 1;
      ranksFromEnd[child] = (counts.get(document.name(child)) ?? 0) - own[index] + 1;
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
      this.lines[child] = opensLine ? ++lines : 0;
    }
  }
}
