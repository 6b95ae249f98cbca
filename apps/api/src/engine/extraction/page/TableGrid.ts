import { firstIndexWhere } from '../../collections.ts';
import type { Document } from '../../html/index.ts';

/** Browsers let no cell span more columns. */
const MAX_SPAN = 1000;
/** A header with no markup of its own is told from so many rows, and each of its cells has at most so many nodes. */
const ROWS_COMPARED = 3;
const NAME_NODES = 4;

export function isCell(document: Document, node: number): boolean {
  const name = document.name(node);
  return name === 'td' || name === 'th';
}

/** A cell, and the part of the grid that it covers. */
interface Laid {
  cell: number;
  first: number;
  after: number;
  lastRow: number;
}

/** A table's cells as they are laid out, with `rowspan` and `colspan` taken into account. */
export class TableGrid {
  private readonly columns: Int32Array;
  private readonly inherited = new Map<number, number[]>();
  /** The header cells, each with the columns that it covers, for each row of the header. */
  private readonly headers: Laid[][] = [];
  private readonly headerRows = new Set<number>();
  private readonly document: Document;

  /** The grids of a page share `columns`, which has for each of its cells the first column that it covers, from 1. */
  constructor(document: Document, table: number, columns: Int32Array) {
    this.document = document;
    this.columns = columns;
    const rows = document
      .children(table)
      .flatMap((group) => document.children(group))
      .filter((row) => document.name(row) === 'tr');
    let hanging: Laid[] = [];
    rows.forEach((row, index) => {
      hanging = hanging.filter(({ lastRow }) => lastRow >= index);
      if (hanging.length > 0)
        this.inherited.set(
          row,
          hanging.map(({ cell }) => cell),
        );
      const cells = document.children(row).filter((cell) => isCell(document, cell));
      const isHeader =
        this.looksLikeHeader(cells, index < 2 ? rows[index + 1] : undefined) ||
        (index === 0 && this.namesFigures(rows));
      const namesColumns = isHeader && cells.length > 1 && index <= this.headerRows.size + 1;
      if (isHeader) this.headerRows.add(row);
      const laid = this.layOut(cells, hanging, index);
      if (namesColumns) this.headers.push(laid);
      const spanning = laid.filter(({ lastRow }) => lastRow > index);
      if (spanning.length > 0) hanging = [...hanging, ...spanning].sort((a, b) => a.first - b.first);
    });
  }

  /** The first column that the cell covers, from 0. */
  columnOf(cell: number): number | undefined {
    return this.columns[cell] > 0 ? this.columns[cell] - 1 : undefined;
  }

  /** The cells that name this one's column, from the top down. */
  headersOf(cell: number): number[] {
    const column = this.columnOf(cell);
    if (column === undefined || this.isHeaderRow(this.document.parent(cell))) return [];
    return this.headers.flatMap((row) => {
      const header = row.at(firstIndexWhere(0, row.length, (index) => row[index].after > column));
      return header && header.first <= column ? header.cell : [];
    });
  }

  /** The nearest of those. */
  headerOf(cell: number): number | undefined {
    return this.headersOf(cell).at(-1);
  }

  isHeaderRow(row: number): boolean {
    return this.headerRows.has(row);
  }

  /** The cells of earlier rows that reach down into this one. */
  inheritedBy(row: number): number[] {
    return this.inherited.get(row) ?? [];
  }

  /** Puts a row's cells into the columns that those `hanging` from above, which are in order, leave free. */
  private layOut(cells: number[], hanging: Laid[], row: number): Laid[] {
    let column = 0;
    let passed = 0;
    return cells.map((cell) => {
      for (; passed < hanging.length && hanging[passed].first <= column; passed++)
        column = Math.max(column, hanging[passed].after);
      const first = column;
      column += Math.min(this.span(cell, 'colspan'), MAX_SPAN);
      this.columns[cell] = first + 1;
      return { cell, first, after: column, lastRow: row + this.span(cell, 'rowspan') - 1 };
    });
  }

  private span(cell: number, attribute: string): number {
    const written = this.document.attribute(cell, attribute);
    return written ? Math.max(1, Number.parseInt(written) || 1) : 1;
  }

  /** Marked up as one, or else a top row of bold words over a row that is not. */
  private looksLikeHeader(cells: number[], nextRow: number | undefined): boolean {
    const { document } = this;
    if (cells.length === 0) return false;
    if (document.name(document.parent(document.parent(cells[0]))) === 'thead') return true;
    if (cells.every((cell) => document.name(cell) === 'th')) return true;
    if (nextRow === undefined || cells.length < 2) return false;
    const filled = cells.filter((cell) => document.after(cell) > cell + 1);
    return filled.length > 1 && filled.every((cell) => this.isBold(cell)) && !this.isBold(nextRow);
  }

  /** Whether a top row of a few plain words stands over several columns of figures and links. */
  private namesFigures(rows: number[]): boolean {
    const { document } = this;
    if (rows.length <= ROWS_COMPARED) return false;
    const isData = (cell: number | undefined): boolean =>
      cell !== undefined && (document.elements('a', cell).length > 0 || /\d/.test(document.text(cell)));
    const isName = (cell: number): boolean => document.after(cell) - cell <= NAME_NODES && !isData(cell);
    const [top, ...below] = rows.slice(0, 1 + ROWS_COMPARED).map((row) => document.children(row));
    if (top.length < 3 || !top.every(isName)) return false;
    const named = top.filter(
      (cell, column) => document.text(cell) !== '' && below.every((cells) => isData(cells[column])),
    );
    return named.length > 1 && new Set(top.map((cell) => document.text(cell))).size === top.length;
  }

  /** Whether it has text, and all of that is bold. */
  private isBold(node: number): boolean {
    const { document } = this;
    let hasText = false;
    for (let inner = node, boldEnd = 0; inner < document.after(node); inner++) {
      if (/^(b|strong)$/.test(document.name(inner))) boldEnd = Math.max(boldEnd, document.after(inner));
      if (!document.isText(inner)) continue;
      if (inner >= boldEnd) return false;
      hasText = true;
    }
    return hasText;
  }
}
