// Of earlier runs only the differences are stored, and the first run has none. So what a record was at first is the
// "before" of its earliest difference, or if it has none, what it is now.

import { isDeepStrictEqual } from 'node:util';
import { Prisma } from '../../../database/generated/client.ts';
import type { Transaction } from '../../../database/openDatabase.ts';
import type { RecordDifferenceKind, RunRow } from '../../../database/rows.ts';
import type { TypedCell } from '../../../engine/rows/TypedCell.ts';
import { asJson } from '../query/asJson.ts';
import { CELLS_AT_ONCE } from '../query/openDownload.ts';
import { joinRecordId } from '../query/ShownRecord.ts';
import { runTableOf, type RunTable } from '../storage/Dataset.ts';
import { tableOf } from '../storage/recordTable.ts';
import type { RunColumn } from '../storage/RunColumn.ts';
import { stampOf } from '../storage/stamps.ts';
import type { StoredCells } from '../storage/storedCells.ts';
import { siteCells } from './siteCells.ts';

const { sql } = Prisma;

/** What one run did to one record. The cells are the site's, one for each column of the table that was asked about. */
export interface RecordChange {
  kind: RecordDifferenceKind;
  recordId: string;
  url: string;
  run: RunRow;
  before: TypedCell[] | null;
  after: TypedCell[] | null;
  /** The columns whose text differs. None unless the record was changed. */
  changed: RunColumn[];
}

export interface ChangeRange {
  /** The runs after the one with this number. From 0, the changes add up to the whole table. */
  since: number;
  until?: number;
  /** Only this record's, by its id within the rule. */
  rowId?: string;
}

interface DifferenceRow {
  number: number;
  position: number;
  kind: RecordDifferenceKind;
  recordId: string;
  url: string;
  before: StoredCells | null;
  after: StoredCells | null;
}

/** A rule's changes up to the run of `table`, run by run, a batch at a time. */
export async function* readChanges(
  prisma: Transaction,
  table: RunTable,
  range: ChangeRange,
): AsyncGenerator<RecordChange[]> {
  const until = Math.min(range.until ?? Infinity, table.run.number);
  if (range.since >= until) return;
  if (range.since === 0) yield* readFirstRun(prisma, table, range.rowId);
  yield* readDifferences(prisma, table, { ...range, until });
}

async function* readFirstRun(
  prisma: Transaction,
  table: RunTable,
  rowId?: string,
): AsyncGenerator<RecordChange[]> {
  const { run: last, columns } = table;
  const run = await prisma.run.findFirstOrThrow({
    where: { ruleId: last.ruleId },
    orderBy: { number: 'asc' },
  });
  const added = (recordId: string, url: string, after: TypedCell[] | null): RecordChange => ({
    kind: 'ADDED',
    recordId,
    url,
    run,
    before: null,
    after,
    changed: [],
  });
  const differsBy = (id: Prisma.Sql, number: Prisma.Sql): Prisma.Sql => sql`
    EXISTS (
      SELECT FROM "RecordDifference" other JOIN "Run" its ON its.id = other."runId"
      WHERE other."recordId" = ${id} AND its.number <= ${number} OFFSET 0
    )`;

  const cellsOf = siteCells(columns, columns);
  const take = batchSizeOf(table);
  for (let position = -1; ;) {
    const rows = await asJson<StoredCells & { id: string; url: string; position: number }>(
      prisma,
      sql`
      SELECT id, url, position, "values", notes FROM ${tableOf(last)} record
      WHERE position > ${position}::float8 AND "addedAt" <= ${stampOf(last)}::float8
        AND ${rowId ? sql`id = ${rowId}::uuid` : sql`true`} AND NOT ${differsBy(sql`record.id`, sql`${last.number}::int`)}
      ORDER BY position LIMIT ${take}`,
    );
    yield rows.map((row) => added(joinRecordId(run.ruleId, row.id), row.url, cellsOf(row)));
    if (rows.length < take) break;
    position = rows[take - 1].position;
  }

  const isEarliest = sql`kind <> 'ADDED' AND NOT ${differsBy(sql`difference."recordId"`, sql`run.number - 1`)}`;
  for await (const changes of readDifferences(
    prisma,
    table,
    { since: 0, until: last.number, rowId },
    isEarliest,
  ))
    yield changes.map(({ recordId, url, before }) => added(recordId, url, before));
}

async function* readDifferences(
  prisma: Transaction,
  table: RunTable,
  { since, until, rowId }: ChangeRange & { until: number },
  test = sql`true`,
): AsyncGenerator<RecordChange[]> {
  const { ruleId } = table.run;
  const take = batchSizeOf(table);
  for (let [number, position] = [since + 1, 0]; ;) {
    const rows = await asJson<DifferenceRow>(
      prisma,
      sql`
      SELECT number, found.*, (SELECT url FROM "Page" WHERE id = found."pageId") AS url
      FROM (
        SELECT id, number FROM "Run"
        WHERE "ruleId" = ${ruleId}::uuid AND number BETWEEN ${number}::int AND ${until}::int ORDER BY number
      ) run, LATERAL (
        SELECT position, kind, "recordId", "pageId", before, after FROM "RecordDifference" difference
        WHERE "runId" = run.id AND position > CASE WHEN number = ${number}::int THEN ${position}::int ELSE 0 END
          AND ${rowId ? sql`"recordId" = ${rowId}::uuid` : sql`true`} AND ${test}
        ORDER BY position LIMIT ${take}
      ) found
      ORDER BY number, position LIMIT ${take}`,
    );
    if (rows.length > 0) yield await changesOf(prisma, table, rows);
    if (rows.length < take) return;
    ({ number, position } = rows[take - 1]);
  }
}

async function changesOf(
  prisma: Transaction,
  { run: { ruleId }, columns }: RunTable,
  rows: DifferenceRow[],
): Promise<RecordChange[]> {
  const numbers = [...new Set(rows.map(({ number }) => number))];
  const stored = await prisma.run.findMany({
    where: { ruleId, number: { in: numbers.flatMap((number) => [number - 1, number]) } },
  });
  const tables = new Map(stored.map((run) => [run.number, runTableOf(run)]));
  return numbers.flatMap((number) => {
    const own = tables.get(number);
    // The rule has been deleted meanwhile.
    if (!own) return [];
    const earlier = tables.get(number - 1) ?? own;
    const [readBefore, readAfter] = [earlier, own].map((one) => siteCells(one.columns, columns));
    const compared = columns.filter((column) =>
      [earlier, own].every((one) => one.columns.some(({ slotId }) => slotId === column.slotId)),
    );
    return rows
      .filter((row) => row.number === number)
      .map(({ kind, recordId, url, ...row }) => {
        const [before, after] = [row.before && readBefore(row.before), row.after && readAfter(row.after)];
        const changed = compared.filter(
          ({ index }) => before && after && !isDeepStrictEqual(before[index].text, after[index].text),
        );
        return { kind, recordId: joinRecordId(ruleId, recordId), url, run: own.run, before, after, changed };
      });
  });
}

function batchSizeOf({ columns }: RunTable): number {
  return Math.ceil(CELLS_AT_ONCE / (2 * columns.length + 2));
}
