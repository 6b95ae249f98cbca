import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { inBatches } from '../engine/collections.ts';
import type { CellTypes } from '../engine/values/CellType.ts';
import { cellAt, cellText, escapeFormula, type CellValue, type TableRow } from './cells.ts';

export const TABLE_FORMATS = ['jsonl', 'json', 'csv', 'xlsx', 'parquet'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

export type Rows = AsyncIterable<TableRow> | Iterable<TableRow>;

/** Rows with a value for each header, several at a time. Writing them so is several times quicker. */
export type Batches = AsyncIterable<CellValue[][]>;

export interface Heading {
  headers: string[];
  /** For the formats that have types. Name every column that holds anything but text. */
  types?: CellTypes;
  /** Whether JSON leaves out a row's empty cells, as suits rows that each have few of the columns. */
  isSparse?: boolean;
}

const BATCH_ROWS = 1000;
/** Without it, Excel reads a CSV file in the computer's legacy code page. */
const BYTE_ORDER_MARK = '\uFEFF';
/** Line breaks, outer spaces, and what a spreadsheet splits at in some countries. */
const NEEDS_QUOTES = /[\n;\t\uFEFF]|^ | $/;

/** Streams rows to `out` and ends it. On an error `out` is destroyed, so that a part never passes for the whole. */
export function writeTable(format: TableFormat, heading: Heading, rows: Rows, out: Writable): Promise<void> {
  return writeBatches(format, heading, valuesOf(heading, singly(rows)), out);
}

export async function* singly(rows: Rows): AsyncGenerator<TableRow[]> {
  for await (const row of rows) yield [row];
}

export async function* valuesOf({ headers }: Heading, groups: AsyncIterable<TableRow[]>): Batches {
  for await (const rows of groups) {
    for (const batch of inBatches(rows, BATCH_ROWS))
      yield batch.map((row) => headers.map((header) => cellAt(row, header)));
  }
}

export async function writeBatches(
  format: TableFormat,
  heading: Heading,
  batches: Batches,
  out: Writable,
): Promise<void> {
  if (format === 'xlsx') {
    const { writeXlsx } = await import('./writeXlsx.ts');
    return writeXlsx(heading, batches, out);
  }
  if (format === 'parquet') {
    const { toParquet } = await import('./toParquet.ts');
    return pipeline(toParquet(heading, batches), out);
  }
  const toText = { jsonl: toJsonLines, json: toJsonArray, csv: toCsv }[format];
  return pipeline(toText(heading, batches), out);
}

export async function* toJsonLines(heading: Heading, batches: Batches): AsyncGenerator<string> {
  const toJson = jsonWriter(heading);
  for await (const rows of batches) yield rows.map((row) => `${toJson(row)}\n`).join('');
}

async function* toJsonArray(heading: Heading, batches: Batches): AsyncGenerator<string> {
  const toJson = jsonWriter(heading);
  let count = 0;
  for await (const rows of batches)
    yield rows.map((row) => `${count++ === 0 ? '[' : ','}\n${toJson(row)}`).join('');
  yield count === 0 ? '[]\n' : '\n]\n';
}

/** Written member by member, since an object would move a header such as "2024" to the front. */
function jsonWriter({ headers, isSparse }: Heading): (row: CellValue[]) => string {
  const names = headers.map((header) => `${JSON.stringify(header)}:`);
  const membersOf = (row: CellValue[]): string[] => {
    const members = row.map((value, column) => names[column] + JSON.stringify(value));
    return isSparse ? members.filter((_, column) => row[column] !== null) : members;
  };
  return (row) =>
    // JSON lets these control characters stand, and some terminals obey them.
    `{${membersOf(row).join(',')}}`.replace(
      /[\x7f-\x9f]/g,
      (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
    );
}

export async function* toCsv({ headers }: Heading, batches: Batches): AsyncGenerator<string> {
  const { stringify } = await import('csv/sync');
  const toLines = (rows: CellValue[][]): string =>
    stringify(
      rows.map((row) => row.map((value) => escapeFormula(cellText(value)))),
      // A row of one empty cell is quoted, or it would be a blank line.
      { record_delimiter: 'windows', quoted_match: NEEDS_QUOTES, quoted_empty: headers.length === 1 },
    );
  yield BYTE_ORDER_MARK + toLines([headers]);
  for await (const rows of batches) if (rows.length > 0) yield toLines(rows);
}
