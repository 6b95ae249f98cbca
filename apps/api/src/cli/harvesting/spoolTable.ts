import type { TableRow } from '../../tables/cells.ts';
import type { Heading } from '../../tables/writeTable.ts';
import { packSource, type Extent, type PageSpool } from '../../sources/PageSpool.ts';

const ROWS_AT_ONCE = 500;

/** A table whose rows wait on disk, so that it can be judged before any file is replaced. */
export interface SpooledTable {
  heading: Heading;
  rows: Iterable<TableRow>;
  count: number;
  /** For each column, how many rows have a value. */
  filled: Record<string, number>;
}

export async function spoolTable(
  spool: PageSpool,
  { rows, ...heading }: Heading & { rows: AsyncIterable<TableRow> },
): Promise<SpooledTable> {
  const extents: Extent[] = [];
  const batch: TableRow[] = [];
  const flush = (): number => extents.push(spool.add(packSource(JSON.stringify(batch.splice(0)))));
  const filled = new Map(heading.headers.map((header) => [header, 0]));
  let count = 0;
  for await (const row of rows) {
    count++;
    for (const [header, before] of filled) if (String(row[header] ?? '')) filled.set(header, before + 1);
    if (batch.push(row) === ROWS_AT_ONCE) flush();
  }
  flush();
  function* unspool(): Generator<TableRow> {
    for (const extent of extents) yield* JSON.parse(spool.read(extent).toString());
  }
  return { heading, rows: { [Symbol.iterator]: unspool }, count, filled: Object.fromEntries(filled) };
}
