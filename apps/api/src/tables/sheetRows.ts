import { InputError } from '../engine/InputError.ts';
import { parseCell } from './cells.ts';
import type { SourceRow } from './SourceRow.ts';

export function holdsKey(cells: string[], keyColumn: string): boolean {
  return cells.some((cell) => cell.trim().toLowerCase() === keyColumn);
}

/** The index of the row that holds `keyColumn`, or else of the first that is not empty. */
export function headerIndexOf(sheet: string[][], keyColumn: string): number {
  const keyed = sheet.findIndex((cells) => holdsKey(cells, keyColumn));
  return keyed >= 0 ? keyed : sheet.findIndex(isFilled);
}

/** Names the cells of each row by the header. Rows may have gaps, and are numbered as a spreadsheet numbers them. */
export function sheetRows(name: string, sheet: string[][], keyColumn: string): SourceRow[] {
  const headerIndex = headerIndexOf(sheet, keyColumn);
  const headers = Array.from(sheet[headerIndex] ?? [], (header = '') => header.trim());
  const columns = new Map<string, number>();
  for (const [column, header] of headers.entries()) {
    if (columns.has(header)) throw new InputError(`${name} has two columns named "${header}". Rename one.`);
    if (header !== '') columns.set(header, column);
  }

  return sheet.flatMap((cells, index) => {
    if (index <= headerIndex || !isFilled(cells)) return [];
    const place = `${name}, row ${index + 1}`;
    const stray = cells.filter((cell, column) => cell.trim() !== '' && !headers[column]).at(0);
    if (stray) {
      throw new InputError(
        `${place}: "${stray}" is in a column with no name. Put the names of all columns in the first row, ` +
          'and in CSV put quotes around a value that holds a comma.',
      );
    }
    const entries = [...columns].map(([header, column]) => [header, parseCell(cells[column] ?? '')]);
    return { place, values: Object.fromEntries(entries) };
  });
}

export function isFilled(cells: string[]): boolean {
  return cells.some((cell) => cell.trim() !== '');
}
