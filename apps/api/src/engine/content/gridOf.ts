import { HEADINGS, NO_NODE, type Document } from '../html/index.ts';
import type { Excerpt } from './Excerpt.ts';

/** A table that holds one of these lays out a page. */
const LAYOUT_SIGNS = new Set(['table', 'pre', 'blockquote', 'form', ...HEADINGS]);
/** With no cell of headings, so does a table that has more lines than this in a cell. */
const MAX_CELL_LINES = 6;
const ROW_GROUPS = new Set(['thead', 'tbody', 'tfoot']);
/** Every row is filled up to the widest, so this bounds the size of a grid. */
const MAX_COLUMNS = 64;

export interface Grid {
  /** The cells of each row. A place that a neighbour spans holds `NO_NODE`. */
  rows: number[][];
  /** What the table holds outside its cells, such as a caption. */
  rest: number[];
}

/** A table of data as rows and columns. A table that only lays things out has no grid. */
export function gridOf(excerpt: Excerpt, table: number): Grid | undefined {
  const { document } = excerpt;
  if (!isDataTable(document, table)) return undefined;
  const grid: Grid = { rows: [], rest: [] };
  const spannedUpTo: number[] = [];
  const parts = excerpt
    .children(table)
    .flatMap((child) => (ROW_GROUPS.has(document.name(child)) ? excerpt.children(child) : child));
  for (const part of parts.filter((node) => document.isShown(node))) {
    const row: number[] = [];
    for (const cell of document.name(part) === 'tr' ? excerpt.children(part) : [part]) {
      if (!document.isShown(cell)) continue;
      if (!['td', 'th'].includes(document.name(cell))) {
        grid.rest.push(cell);
        continue;
      }
      while (spannedUpTo[row.length] > grid.rows.length) row.push(NO_NODE);
      const [width, height] = ['colspan', 'rowspan'].map((name) => spanOf(document, cell, name));
      if (row.length >= MAX_COLUMNS) return undefined;
      for (let column = 0; column < Math.min(width, MAX_COLUMNS); column++) {
        spannedUpTo[row.length] = grid.rows.length + height;
        row.push(column === 0 ? cell : NO_NODE);
      }
    }
    while (row.at(-1) === NO_NODE) row.pop();
    if (row.length > 0) grid.rows.push(row);
  }
  return grid.rows.length > 0 ? grid : undefined;
}

/** Whether a table has rows and columns of data, and does not just lay things out. */
export function isDataTable(document: Document, table: number): boolean {
  let [rows, cells, lines, mostLines, hasHeadings] = [0, 0, 0, 0, false];
  for (let node = table + 1; node < document.after(table); node++) {
    const name = document.name(node);
    if (LAYOUT_SIGNS.has(name)) return false;
    if (name === 'tr') rows++;
    else if (name === 'td' || name === 'th') [cells, lines] = [cells + 1, 0];
    else if (document.isText(node) && document.isOnNewLine(node)) mostLines = Math.max(mostLines, ++lines);
    hasHeadings ||= name === 'th';
  }
  const isGrid = rows > 1 && cells > rows && document.attribute(table, 'role') !== 'presentation';
  return isGrid && (hasHeadings || mostLines <= MAX_CELL_LINES);
}

function spanOf(document: Document, cell: number, name: string): number {
  return Math.max(1, Number.parseInt(document.attribute(cell, name) ?? '', 10) || 1);
}
