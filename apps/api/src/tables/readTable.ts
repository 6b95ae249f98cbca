import { isUtf8 } from 'node:buffer';
import { InputError } from '../engine/InputError.ts';
import { parseJsonRows } from './parseJsonRows.ts';
import type { SourceRow } from './SourceRow.ts';

/** How Office's older files begin, and its encrypted ones. */
const COMPOUND_FILE = 'd0cf11e0';

/**
 * The rows of a JSON Lines, JSON, CSV or xlsx file, whichever its name or content shows it to be. In a sheet, the
 * header is the row that holds `keyColumn`, so that titles above it are passed over, or else the first row.
 */
export async function readTable(name: string, bytes: Buffer, keyColumn: string): Promise<SourceRow[]> {
  if (bytes.toString('latin1', 0, 4) === 'PK\x03\x04') {
    const { parseXlsxRows } = await import('./parseXlsxRows.ts');
    return parseXlsxRows(name, bytes, keyColumn);
  }
  if (bytes.toString('hex', 0, 4) === COMPOUND_FILE) {
    throw new InputError(`${name} is an xls workbook, or has a password. Save it as plain xlsx or CSV.`);
  }
  if (bytes.toString('latin1', 0, 4) === 'PAR1' && bytes.subarray(-4).toString('latin1') === 'PAR1')
    throw new InputError(`${name} is Parquet, which is written but not read. Give JSON Lines, CSV or xlsx.`);
  const text = decodeUnicode(name, bytes);
  const isJson = /\.(jsonl?|ndjson)$/i.test(name) || /^\s*(\{|\[\s*[{\]])/.test(text);
  if (isJson) return parseJsonRows(name, text);
  const { parseCsvRows } = await import('./parseCsvRows.ts');
  return parseCsvRows(name, text, keyColumn);
}

/** Such a file does not say what legacy encoding it is in, and a guess would spoil values unseen. */
export function decodeUnicode(name: string, bytes: Buffer): string {
  const utf16 = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  if (utf16 || isUtf8(bytes)) return new TextDecoder(utf16).decode(bytes);
  throw new InputError(`${name} is not UTF-8 text. Save it as UTF-8: in Excel, as "CSV UTF-8" or as xlsx.`);
}
