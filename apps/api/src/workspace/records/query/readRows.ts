// Rows are read by keyset, so a deep page costs what the first does. Those that lack the value that is sorted by come
// last in both directions. No one scan of an index gives that, so they are read as a second stretch.

import { Prisma } from '../../../database/generated/client.ts';
import { sortKeyOf, tableOf } from '../storage/recordTable.ts';
import type { StoredCells } from '../storage/storedCells.ts';
import { asJson } from './asJson.ts';
import type { TopicSource } from './recordTopics.ts';
import { countRecords, narrowed, type Selection } from './Selection.ts';

const { empty, raw, sql } = Prisma;
type Sql = Prisma.Sql;

/** A row's place in the order of a selection. */
export interface RowPosition {
  sortKey: string | number | null;
  position: number;
}

export interface ValuesRow extends StoredCells, TopicSource {
  url: string;
}

export interface WholeRow extends ValuesRow {
  id: string;
  pageId: string;
  versionId: string;
  linkedVersionId: string | null;
  places: string;
  firstSeenAt: string;
}

/** Columns of a run's table, and the row that they make. */
export interface Fields<Row> {
  columns: Sql;
  /** Never set: it only carries the type. */
  row?: Row;
}

export const VALUES: Fields<ValuesRow> = {
  columns: sql`url, "values", notes, "topicPageId", "isOwnPage"`,
};

/** The last of these times is `Record.lastSeenAt`. */
export const TRACKED: Fields<ValuesRow & { id: string; seenAt: [first: string, last: string] }> = {
  columns: sql`${VALUES.columns}, id, ARRAY["firstSeenAt", coalesce(
    (SELECT "seenAt" FROM "Page" WHERE id = record."pageId" AND "versionId" = record."versionId"),
    (SELECT "createdAt" FROM "PageVersion" WHERE id = record."versionId"))] AS "seenAt"`,
};

export const WHOLE: Fields<WholeRow> = {
  columns: sql`${VALUES.columns}, id, "pageId", "versionId", "linkedVersionId", places, "firstSeenAt"`,
};

/** What an index holds by itself. */
const MARKS: Fields<object> = { columns: sql`true AS marked` };

export interface IndexRange {
  key: Sql;
  test: Sql;
  ordering: Sql;
}

export async function readRows<Row>(
  selection: Selection,
  fields: Fields<Row>,
  { take, after }: { take: number; after?: RowPosition },
): Promise<(Row & RowPosition)[]> {
  let rows: (Row & RowPosition)[] = [];
  for (const stretch of rangesAfter(selection, after)) {
    if (rows.length < take)
      rows = rows.concat(await readRange(selection, fields, stretch, take - rows.length));
  }
  return rows;
}

/** The mark of the row that lies `count` rows on. Undefined if the selection ends before it. */
export async function skipRows(
  selection: Selection,
  count: number,
  after?: RowPosition,
): Promise<RowPosition | undefined> {
  let left = count;
  for (const stretch of rangesAfter(selection, after)) {
    const [mark] = await readRange(selection, MARKS, stretch, 1, left - 1);
    if (mark) return mark;
    left -= await countRecords(narrowed(selection, stretch.test));
  }
  return undefined;
}

function rangesAfter({ order }: Selection, after?: RowPosition): IndexRange[] {
  const inPageOrder = (test: Sql, ordering: Sql): IndexRange => ({
    key: sql`NULL`,
    test: after?.sortKey === null ? sql`${test} AND position > ${after.position}::float8` : test,
    ordering,
  });
  if (!order) return [inPageOrder(sql`true`, sql`position`)];
  const key = sortKeyOf(order.column);
  const lacking = inPageOrder(sql`${key} IS NULL`, sql`${key}, position`);
  if (after?.sortKey === null) return [lacking];
  return [sortedRange(key, order.descending, after), lacking];
}

export function sortedRange(key: Sql, descending: boolean, after?: RowPosition): IndexRange {
  const [direction, beyond] = descending ? [raw('DESC'), raw('<')] : [empty, raw('>')];
  const type = raw(typeof after?.sortKey === 'number' ? 'float8' : 'text');
  return {
    key,
    test: after
      ? sql`(${key}, position) ${beyond} (${after.sortKey}::${type}, ${after.position}::float8)`
      : sql`${key} IS NOT NULL`,
    ordering: sql`${key} ${direction}, position ${direction}`,
  };
}

export function readRange<Row>(
  { prisma, run, filter }: Selection,
  fields: Fields<Row>,
  { key, test, ordering }: IndexRange,
  take: number,
  offset = 0,
): Promise<(Row & RowPosition)[]> {
  return asJson(
    prisma,
    sql`
    SELECT ${key} AS "sortKey", position, ${fields.columns} FROM ${tableOf(run)} record
    WHERE ${filter} AND ${test} ORDER BY ${ordering} OFFSET ${offset} LIMIT ${take}`,
  );
}
