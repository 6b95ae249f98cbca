import { setImmediate } from 'node:timers/promises';
import type { Transaction } from '../../../database/openDatabase.ts';
import { InputError } from '../../../engine/InputError.ts';
import { tableLayout } from '../../../engine/rows/tableLayout.ts';
import { topicText } from '../../../engine/rows/topicPath.ts';
import type { CellValue } from '../../../tables/cells.ts';
import { checkXlsxCell, checkXlsxSize } from '../../../tables/xlsxLimits.ts';
import type { Batches, Heading, TableFormat } from '../../../tables/writeTable.ts';
import { openDataset } from '../storage/Dataset.ts';
import { tableOf } from '../storage/recordTable.ts';
import { asShown, BETWEEN_CELLS, unpackCells } from '../storage/storedCells.ts';
import { readRows, VALUES, type RowPosition, type ValuesRow } from './readRows.ts';
import { topicsOf, type RecordTopic } from './recordTopics.ts';
import { countRecords, select, type Selection } from './Selection.ts';
import type { View } from './View.ts';

/** So that a batch is a megabyte or so, however wide its rows. */
const CELLS_AT_ONCE = 16_000;
/** No shorter row has a cell that is too long for xlsx. */
const LONG_ROW_BYTES = 30_000;
const MAX_KEPT_PATHS = 50_000;

export interface DownloadOptions {
  format: TableFormat;
  view: View;
  url: boolean;
  topic: boolean;
}

interface Download extends Heading {
  name: string;
  batches: Batches;
}

/** Whatever can be refused is refused here, before the first byte is sent. */
export async function openDownload(
  prisma: Transaction,
  ruleId: string,
  { format, view, url, topic }: DownloadOptions,
): Promise<Download> {
  const rule = await prisma.rule.findUniqueOrThrow({ where: { id: ruleId }, omit: { file: true } });
  const dataset = await openDataset(prisma, rule);
  if (!dataset) throw new InputError('This rule has no records yet. Run it first.');
  const selection = await select(prisma, dataset, view);
  if (format === 'xlsx') await checkFitsXlsx(selection);

  const layout = tableLayout(dataset.columns);
  const flatten = (row: ValuesRow, path?: string[]): CellValue[] => {
    const cells = layout.valuesOf(unpackCells(row).map(asShown));
    if (path) cells.unshift(topicText(path));
    if (url) cells.unshift(row.url);
    return cells;
  };
  async function* batches(): AsyncGenerator<CellValue[][]> {
    for await (const { rows, topics } of readAhead(selection, topic))
      yield rows.map((row, index) => flatten(row, topics?.[index].path));
  }
  const headers = [...(url ? ['_url'] : []), ...(topic ? ['_topic'] : []), ...layout.headers];
  return { name: rule.name, headers, types: layout.types, batches: batches() };
}

async function checkFitsXlsx(selection: Selection): Promise<void> {
  const { prisma, run, columns, filter } = selection;
  checkXlsxSize(await countRecords(selection));
  const longest = await prisma.$queryRaw<{ length: number; place: number }[]>`
    SELECT length(cell), place::int
    FROM ${tableOf(run)} record, unnest(string_to_array(search, ${BETWEEN_CELLS})) WITH ORDINALITY AS cells (cell, place)
    WHERE ${filter} AND octet_length(search) > ${LONG_ROW_BYTES}::int ORDER BY 1 DESC LIMIT 1`;
  for (const { length, place } of longest) checkXlsxCell(length, columns[place - 1].header);
}

interface Batch {
  rows: (ValuesRow & RowPosition)[];
  topics?: RecordTopic[];
}

/** The database reads the next batch while this one is written. */
async function* readAhead(selection: Selection, withTopics: boolean): AsyncGenerator<Batch> {
  const take = Math.ceil(CELLS_AT_ONCE / (selection.columns.length + 2));
  const paths = new Map<string, string[]>();
  const read = async (after?: RowPosition): Promise<Batch> => {
    if (paths.size > MAX_KEPT_PATHS) paths.clear();
    const rows = await readRows(selection, VALUES, { take, after });
    return { rows, topics: withTopics ? await topicsOf(selection.prisma, rows, paths) : undefined };
  };
  for (let next: Promise<Batch> | undefined = read(); next;) {
    const batch: Batch = await next;
    next = batch.rows.length === take ? read(batch.rows.at(-1)) : undefined;
    // If it fails, the error is thrown when the batch is awaited. The client may have left by then.
    next?.catch(() => {});
    // Lets the query be sent before this thread gets busy writing.
    await setImmediate();
    yield batch;
  }
}
