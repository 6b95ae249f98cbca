import { CsvError, parse, type Options } from 'csv-parse/sync';
import { InputError } from '../engine/InputError.ts';
import { unescapeFormula } from './cells.ts';
import { headerIndexOf, sheetRows } from './sheetRows.ts';
import type { SourceRow } from './SourceRow.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const OPTIONS: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
};

/** Enough rows to reach the header, below any titles. */
const SAMPLE_ROWS = 20;

export function parseCsvRows(name: string, text: string, keyColumn: string): SourceRow[] {
  // Excel's way of naming the delimiter.
  const csv = text.replace(/^sep=.(?=[\r\n])/, '');
  const widths = DELIMITERS.map((delimiter) => headerWidth(csv, delimiter, keyColumn));
  const delimiter = DELIMITERS[widths.indexOf(Math.max(...widths))];
  try {
    const sheet = parse(csv, { ...OPTIONS, delimiter }).map((cells) => cells.map(unescapeFormula));
    return sheetRows(name, sheet, keyColumn);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(`${name} cannot be read as CSV. ${error.message}.`);
  }
}

function headerWidth(csv: string, delimiter: string, keyColumn: string): number {
  const sample = parse(csv, { ...OPTIONS, delimiter, to: SAMPLE_ROWS, skip_records_with_error: true });
  return sample[headerIndexOf(sample, keyColumn)]?.length ?? 0;
}
