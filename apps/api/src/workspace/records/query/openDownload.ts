import { setImmediate } from 'node:timers/promises';
import type { Transaction } from '../../../database/openDatabase.ts';
import { InputError } from '../../../engine/InputError.ts';
import { tableLayout } from '../../../engine/rows/tableLayout.ts';
import { topicText } from '../../../engine/rows/topicPath.ts';
import { hasTypes } from '../../../engine/rows/typedColumns.ts';
import type { CellValue } from '../../../tables/cells.ts';
import { withColumns, type AddedColumn } from '../../../tables/withColumns.ts';
import { checkXlsxCell, checkXlsxSize } from '../../../tables/xlsxLimits.ts';
import type { Batches, Heading, TableFormat } from '../../../tables/writeTable.ts';
import { layoutChangesOf } from '../layout/layoutChangesOf.ts';
import { openDataset, type Dataset } from '../storage/Dataset.ts';
import { tableOf } from '../storage/recordTable.ts';
import { asShown, BETWEEN_CELLS, unpackCells } from '../storage/storedCells.ts';
import { readRows, TRACKED, VALUES, type Fields, type RowPosition, type ValuesRow } from './readRows.ts';
import { topicsOf, type RecordTopic } from './recordTopics.ts';
import { countRecords, select, type Selection } from './Selection.ts';
import { joinRecordId } from './ShownRecord.ts';
import type { View } from './View.ts';

/** So that a batch is a megabyte or so, however wide its rows. */
export const CELLS_AT_ONCE = 16_000;
/** No shorter row has a cell that is too long for xlsx. */
const LONG_ROW_BYTES = 30_000;
const MAX_KEPT_PATHS = 50_000;

const TRACKING: AddedColumn[] = [
  ['_id', 'text'],
  ['_first_seen', 'date'],
  ['_last_seen', 'date'],
  ['_run', 'integer'],
];

export interface DownloadOptions {
  format: TableFormat;
  view: View;
  url: boolean;
  topic: boolean;
  /** Whether rows begin with what a program needs to keep a copy up to date. */
  tracking: boolean;
}

export interface Download extends Heading {
  name: string;
  /** If the rows are held back by a change of layout, when they were found. */
  heldSince?: Date | null;
  batches: Batches;
}

/** Whatever can be refused is refused here, before the first byte is sent. */
export async function openDownload(
  prisma: Transaction,
  ruleId: string,
  { format, view, url, topic, tracking }: DownloadOptions,
): Promise<Download> {
  const { name, heldSince, ...dataset } = await datasetToDownload(prisma, ruleId);
  const selection = await select(prisma, dataset, view);
  if (format === 'xlsx') await checkFitsXlsx(selection);

  const layout = tableLayout(dataset.columns);
  const heldFlag =
    heldSince &&
    hasTypes(dataset.columns) &&
    `Held back: as of ${heldSince.toISOString()}, before the site’s layout changed.`;
  const flatten = (row: ValuesRow, path?: string[]): CellValue[] => {
    const cells = layout.valuesOf(unpackCells(row).map(asShown));
    const flags = cells.at(-1);
    if (heldFlag && Array.isArray(flags)) cells[cells.length - 1] = [heldFlag, ...flags];
    if (path) cells.unshift(topicText(path));
    if (url) cells.unshift(row.url);
    return cells;
  };
  async function* batches(): AsyncGenerator<CellValue[][]> {
    for await (const { rows, topics } of readAhead(selection, VALUES, topic))
      yield rows.map((row, index) => flatten(row, topics?.[index].path));
  }
  async function* trackedBatches(): AsyncGenerator<CellValue[][]> {
    for await (const { rows, topics } of readAhead(selection, TRACKED, topic)) {
      yield rows.map((row, index) => [
        joinRecordId(ruleId, row.id),
        ...row.seenAt.map((time) => new Date(time).toISOString()),
        dataset.run.number,
        ...flatten(row, topics?.[index].path),
      ]);
    }
  }
  const headers = [...(url ? ['_url'] : []), ...(topic ? ['_topic'] : []), ...layout.headers];
  const heading = { headers, types: layout.types };
  return tracking
    ? { name, heldSince, ...withColumns(TRACKING, heading), batches: trackedBatches() }
    : { name, heldSince, ...heading, batches: batches() };
}

export async function datasetToDownload(
  prisma: Transaction,
  ruleId: string,
): Promise<Dataset & Pick<Download, 'name' | 'heldSince'>> {
  const rule = await prisma.rule.findUniqueOrThrow({ where: { id: ruleId }, omit: { file: true } });
  const dataset = await openDataset(prisma, rule);
  if (!dataset) throw new InputError('This rule has no records yet. Run it first.');
  const isHeld = (await layoutChangesOf(prisma, rule)).length > 0;
  return { ...dataset, name: rule.name, heldSince: isHeld ? dataset.run.finishedAt : null };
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

interface Batch<Row> {
  rows: (Row & RowPosition)[];
  topics?: RecordTopic[];
}

/** The database reads the next batch while this one is written. */
async function* readAhead<Row extends ValuesRow>(
  selection: Selection,
  fields: Fields<Row>,
  withTopics: boolean,
): AsyncGenerator<Batch<Row>> {
  const take = Math.ceil(CELLS_AT_ONCE / (selection.columns.length + 2));
  const paths = new Map<string, string[]>();
  const read = async (after?: RowPosition): Promise<Batch<Row>> => {
    if (paths.size > MAX_KEPT_PATHS) paths.clear();
    const rows = await readRows(selection, fields, { take, after });
    return { rows, topics: withTopics ? await topicsOf(selection.prisma, rows, paths) : undefined };
  };
  for (let next: Promise<Batch<Row>> | undefined = read(); next;) {
    const batch: Batch<Row> = await next;
    next = batch.rows.length === take ? read(batch.rows.at(-1)) : undefined;
    // If it fails, the error is thrown when the batch is awaited. The client may have left by then.
    next?.catch(() => {});
    // Lets the query be sent before this thread gets busy writing.
    await setImmediate();
    yield batch;
  }
}
