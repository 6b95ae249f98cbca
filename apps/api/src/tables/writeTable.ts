import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { cellAt, cellText, escapeFormula, type TableRow } from './cells.ts';

export const TABLE_FORMATS = ['jsonl', 'json', 'csv', 'xlsx'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

export type Rows = AsyncIterable<TableRow> | Iterable<TableRow>;

/** Without it, Excel reads a CSV file in the computer's legacy code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Streams rows to `out` and ends it. On an error `out` is destroyed, so that a part never passes for the whole. */
export async function writeTable(
  format: TableFormat,
  headers: string[],
  rows: Rows,
  out: Writable,
): Promise<void> {
  if (format === 'xlsx') {
    const { writeXlsx } = await import('./writeXlsx.ts');
    return writeXlsx(headers, rows, out);
  }
  const toText = { jsonl: toJsonLines, json: toJsonArray, csv: toCsv }[format];
  return pipeline(toText(headers, rows), out);
}

async function* toJsonLines(headers: string[], rows: Rows): AsyncGenerator<string> {
  for await (const row of rows) yield `${toJson(headers, row)}\n`;
}

async function* toJsonArray(headers: string[], rows: Rows): AsyncGenerator<string> {
  let count = 0;
  for await (const row of rows) yield `${count++ === 0 ? '[' : ','}\n${toJson(headers, row)}`;
  yield count === 0 ? '[]\n' : '\n]\n';
}

/** Written member by member, since an object would move a header such as "2024" to the front. */
function toJson(headers: string[], row: TableRow): string {
  const members = headers.map((header) => `${JSON.stringify(header)}:${JSON.stringify(cellAt(row, header))}`);
  // JSON lets these control characters stand, and some terminals obey them.
  return `{${members.join(',')}}`.replace(
    /[\x7f-\x9f]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
}

async function* toCsv(headers: string[], rows: Rows): AsyncGenerator<string> {
  const { stringify } = await import('csv-stringify/sync');
  const toLine = (texts: string[]): string =>
    stringify([texts.map(escapeFormula)], { record_delimiter: 'windows', quoted_match: /[\n\t;]/ });
  yield BYTE_ORDER_MARK + toLine(headers.map(cellText));
  for await (const row of rows) yield toLine(headers.map((header) => cellText(cellAt(row, header))));
}
