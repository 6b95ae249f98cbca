import { HEADINGS, NO_NODE, type Document } from '../html/index.ts';
import type { Excerpt } from './Excerpt.ts';

/** A table that holds one of these lays out a page. */
const LAYOUT_SIGNS = new Set(['table', 'pre', 'blockquote', 'form', ...HEADINGS]);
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
  if (isLayout(document, table)) return undefined;
  const grid: Grid = { rows: [], rest: [] };
  const spannedUpTo: number[] = [];
  const parts = excerpt
    .children(table)
    .flatMap((child) => (ROW_GROUPS.has(document.name(child)) ? excerpt.children(child) : child));
  for (const part of parts) {
    const row: number[] = [];
    for (const cell of document.name(part) === 'tr' ? excerpt.children(part) : [part]) {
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
  return grid.rows.length > 1 && grid.rows.some((row) => row.length > 1) ? grid : undefined;
}

function isLayout(document: Document, table: number): boolean {
  for (let node = table + 1; node < document.after(table); node++) {
    if (LAYOUT_SIGNS.has(document.name(node))) return true;
  }
  return document.attribute(table, 'role') === 'presentation';
}

function spanOf(document: Document, cell: number, name: string): number {
  return Math.max(1, Number.parseInt(document.attribute(cell, name) ?? '', 10) || 1);
}
