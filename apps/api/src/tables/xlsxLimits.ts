// Excel's own limits. It calls a file that passes them damaged.

import { LimitError } from '../engine/InputError.ts';

const MAX_ROWS = 1_048_576;
const MAX_COLUMNS = 16_384;
const MAX_CELL_LENGTH = 32_767;

/** Refuses more rows than fit under a header. */
export function checkXlsxSize(rowCount: number): void {
  if (rowCount >= MAX_ROWS) throw pastLimit(MAX_ROWS, 'rows');
}

export function checkXlsxWidth(columnCount: number): void {
  if (columnCount > MAX_COLUMNS) throw pastLimit(MAX_COLUMNS, 'columns');
}

export function checkXlsxCell(length: number, place: string): void {
  if (length > MAX_CELL_LENGTH) throw pastLimit(MAX_CELL_LENGTH, `characters in a cell (${place})`);
}

function pastLimit(limit: number, things: string): LimitError {
  return new LimitError(
    `An xlsx file holds at most ${limit.toLocaleString('en')} ${things}. Use CSV or JSON Lines.`,
  );
}
