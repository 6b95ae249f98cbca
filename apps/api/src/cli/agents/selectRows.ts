// What the server does in SQL, for rows in memory.

import type { Scalar } from '../../engine/values/Reading.ts';
import type { Column, RecordQuery, Row } from '../../mcp/Sites.ts';
import { checkOrdered, extentOf } from '../../workspace/records/query/extentOf.ts';
import { isNumeric } from '../../workspace/records/storage/RunColumn.ts';
import { fold, numericKey } from '../../workspace/records/storage/sortKeys.ts';

type Test = (row: Row) => boolean;

/** All the rows that a query lets through, in its order. A list passes if one of its items does. */
export function selectRows(
  rows: Row[],
  columns: Column[],
  { where, search = '', order }: RecordQuery,
): Row[] {
  const words = fold(search).split(/\s+/).filter(Boolean);
  const tests = [
    ...where.map(testOf),
    ...words.map(
      (word): Test =>
        (row) =>
          columns.some((column) => contains(row, column, word)),
    ),
  ];
  const passed = rows.filter((row) => tests.every((test) => test(row)));
  if (!order) return passed;

  const { column, descending } = order;
  const keyed = passed.map((row) => ({ row, first: itemsOf(row[column.name]).at(0) }));
  const sorted = keyed
    .flatMap(({ row, first }) =>
      first === undefined ? [] : { row, key: isNumeric(column) ? numericKey(first) : fold(String(first)) },
    )
    .sort((one, other) => (one.key < other.key ? -1 : Number(one.key > other.key)));
  if (descending) sorted.reverse();
  return [...sorted, ...keyed.filter(({ first }) => first === undefined)].map(({ row }) => row);
}

function testOf({ column, test, value }: RecordQuery['where'][number]): Test {
  const some =
    (holds: (item: Scalar) => boolean): Test =>
    (row) =>
      itemsOf(row[column.name]).some(holds);
  const not =
    (passes: Test): Test =>
    (row) =>
      !passes(row);
  if (test === 'empty') return value ? not(some(() => true)) : some(() => true);
  if (test === 'contains') return (row) => contains(row, column, fold(String(value)));
  if (test === 'ne') return not(testOf({ column, test: 'eq', value }));
  if (test === 'eq' && !isNumeric(column)) return some((item) => item === String(value));

  const compared = { key: column.name, type: column.type };
  checkOrdered(compared);
  const [least, most] = extentOf(compared, value);
  const holds = {
    eq: (key: number) => key >= least && key <= most,
    lt: (key: number) => key < least,
    lte: (key: number) => key <= most,
    gt: (key: number) => key > most,
    gte: (key: number) => key >= least,
  }[test];
  return some((item) => holds(numericKey(item)));
}

/** It goes by the page's own text, which for a typed value has a column of its own. */
function contains(row: Row, column: Column, folded: string): boolean {
  const texts = row[isNumeric(column) ? `${column.name}_text` : column.name];
  return itemsOf(texts).some((text) => fold(String(text)).includes(folded));
}

function itemsOf(cell: unknown): Scalar[] {
  return [cell]
    .flat()
    .filter((item): item is Scalar => ['string', 'number', 'boolean'].includes(typeof item));
}
