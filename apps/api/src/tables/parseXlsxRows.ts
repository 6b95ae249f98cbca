import { InputError } from '../engine/InputError.ts';
import { readWorkbook } from './readWorkbook.ts';
import { holdsKey, isFilled, sheetRows } from './sheetRows.ts';
import type { SourceRow } from './SourceRow.ts';

/** Reads the one sheet that has `keyColumn`, or else the one that is not empty. */
export async function parseXlsxRows(name: string, bytes: Buffer, keyColumn: string): Promise<SourceRow[]> {
  const filled = (await readWorkbook(name, bytes)).filter(({ rows }) => rows.some(isFilled));
  const keyed = filled.filter(({ rows }) => rows.some((cells) => holdsKey(cells, keyColumn)));
  const sheets = keyed.length > 0 ? keyed : filled;
  if (sheets.length > 1) {
    const names = sheets.map((sheet) => `"${sheet.name}"`).join(', ');
    throw new InputError(`${name} has several sheets that could be meant: ${names}. Hide all but one.`);
  }
  return sheetRows(name, sheets.at(0)?.rows ?? [], keyColumn);
}
