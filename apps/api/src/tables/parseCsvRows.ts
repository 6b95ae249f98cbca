import { parse, type parser } from 'csv/sync';
import { InputError } from '../engine/InputError.ts';
import { unescapeFormula } from './cells.ts';
import { headerIndexOf, holdsKey, sheetRows } from './sheetRows.ts';
import type { SourceRow } from './SourceRow.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const OPTIONS: parser.Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  trim: true,
};

/** Enough rows to reach the header, below any titles. */
const SAMPLE_ROWS = 20;

export function parseCsvRows(name: string, text: string, keyColumn: string): SourceRow[] {
  // Excel's way of naming the delimiter.
  const csv = text.replace(/^sep=.(?=[\r\n])/, '');
  const sheet = parseCsv(name, csv, delimiterOf(csv, keyColumn)).map((cells) => cells.map(unescapeFormula));
  return sheetRows(name, sheet, keyColumn);
}

function parseCsv(name: string, csv: string, delimiter: string): string[][] {
  try {
    return parse(csv, { ...OPTIONS, delimiter });
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    throw new InputError(`${name} cannot be read as CSV. ${error.message}.`);
  }
}

/** The delimiter that finds the key column, or else the one that gives the header most columns. */
function delimiterOf(csv: string, keyColumn: string): string {
  const trials = DELIMITERS.map((delimiter) => {
    const sample = parse(csv, { ...OPTIONS, delimiter, to: SAMPLE_ROWS, skip_records_with_error: true });
    const header = sample[headerIndexOf(sample, keyColumn)] ?? [];
    return { delimiter, keyed: Number(holdsKey(header, keyColumn)), width: header.length };
  });
  return trials.sort((one, other) => other.keyed - one.keyed || other.width - one.width)[0].delimiter;
}
