import { cached } from '../../collections.ts';
import { NO_NODE, type Document } from '../../html/index.ts';
import { nodesIn, rangeOf } from './NodeRange.ts';

const headersByGrid = new WeakMap<Document, Map<number, number[]>>();

export function isAriaCell(document: Document, node: number): boolean {
  return hasRole(document, node, /^(?:gridcell|cell)$/);
}

/** The header of a cell in a table that a script has drawn with other elements, and marked with ARIA's roles. */
export function ariaHeaderOf(document: Document, cell: number): number | undefined {
  let grid = cell;
  while (grid !== NO_NODE && !hasRole(document, grid, /^(?:grid|treegrid|table)$/))
    grid = document.parent(grid);
  if (grid === NO_NODE) return undefined;
  const known = cached(headersByGrid, document, () => new Map<number, number[]>());
  const headers = cached(known, grid, () =>
    nodesIn(rangeOf(document, grid), (node) => hasRole(document, node, /^columnheader$/)),
  );
  const column = document.attribute(cell, 'aria-colindex');
  if (column) return headers.findLast((header) => document.attribute(header, 'aria-colindex') === column);
  const cells = document.children(document.parent(cell)).filter((own) => isAriaCell(document, own));
  return cells.length === headers.length ? headers[cells.indexOf(cell)] : undefined;
}

/** Whether a node is a row that starts with a column's header. */
export function isAriaHeaderRow(document: Document, node: number): boolean {
  return hasRole(document, node, /^row$/) && hasRole(document, node + 1, /^columnheader$/);
}

function hasRole(document: Document, node: number, role: RegExp): boolean {
  const written = document.attribute(node, 'role');
  return written !== undefined && role.test(written);
}
