import { Prisma } from '../../../database/generated/client.ts';
import { likeEscaped } from '../../../database/likeEscaped.ts';
import type { Scalar } from '../../../engine/values/Reading.ts';
import { keyColumnOf, noteOf, valueOf } from '../storage/recordTable.ts';
import { isNumeric, type RunColumn } from '../storage/RunColumn.ts';
import { fold, textKey } from '../storage/sortKeys.ts';
import { BETWEEN_CELLS, BETWEEN_ITEMS } from '../storage/storedCells.ts';
import { checkOrdered, extentOf, type Extent } from './extentOf.ts';
import type { Condition } from './View.ts';

const { join, raw, sql } = Prisma;
type Sql = Prisma.Sql;

export function allOf(tests: Sql[]): Sql {
  return sql`(${join([sql`true`, ...tests], ' AND ')})`;
}

/** A test of a record's row. A list passes if one of its items does. */
export function conditionSql(column: RunColumn, condition: Condition): Sql {
  const { eq, ne, contains, startsWith, currency, empty, flagged } = condition;
  const isAmong = isNumeric(column) ? isAmongNumbers : isAmongTexts;
  const cell = sql`split_part(search, ${BETWEEN_CELLS}, ${column.index + 1}::int)`;
  return allOf([
    ...given(eq, (value) => isAmong(column, [value])),
    ...given(ne, (value) => sql`${isAmong(column, [value])} IS NOT TRUE`),
    ...given(condition.in, (values) => (values.length > 0 ? isAmong(column, values) : sql`false`)),
    ...isInRange(column, condition),
    ...given(contains, (text) => sql`${cell} LIKE ${`%${likeEscaped(fold(text))}%`}`),
    ...given(startsWith, (text) => {
      const pattern = `%${BETWEEN_ITEMS}${likeEscaped(fold(text))}%`;
      return sql`${BETWEEN_ITEMS} || ${cell} LIKE ${pattern}`;
    }),
    ...given(currency, (code) => sql`${noteOf(column, 'currency')} = ${code}`),
    ...given(empty, (wanted) => sql`${keyColumnOf(column)} ${raw(wanted ? 'IS' : 'IS NOT')} NULL`),
    ...given(flagged, (wanted) => sql`${noteOf(column, 'flag')} ${raw(wanted ? 'IS NOT' : 'IS')} NULL`),
  ]);
}

function given<Value>(value: Value | undefined, test: (value: Value) => Sql): Sql[] {
  return value === undefined ? [] : [test(value)];
}

function isAmongTexts(column: RunColumn, values: Scalar[]): Sql {
  const texts = values.map(String);
  if (column.multiple) {
    return sql`${valueOf(column)} @> ANY (${texts.map((text) => JSON.stringify([text]))}::jsonb[])`;
  }
  const keys = texts.map((text) => textKey(fold(text)));
  // With a single value, and only then, the index gives the rows in sorted order.
  const hasKey = keys.length === 1 ? sql`= ${keys[0]}` : sql`= ANY (${keys}::text[])`;
  // Without coalesce, the planner would take the exact test to leave hardly any of the rows that have the key.
  const isExact = sql`coalesce(${valueOf(column)} #>> '{}' = ANY (${texts}::text[]), false)`;
  return sql`(${keyColumnOf(column)} ${hasKey} AND ${isExact})`;
}

function isAmongNumbers(column: RunColumn, values: Scalar[]): Sql {
  const extents = values.map((value) => extentOf(column, value));
  const isIn = (item: Sql, [least, most]: Extent): Sql =>
    least === most
      ? sql`${item} = ${least}::float8`
      : sql`${item} BETWEEN ${least}::float8 AND ${most}::float8`;
  return hasItem(column, (item) =>
    join(
      extents.map((extent) => isIn(item, extent)),
      ' OR ',
    ),
  );
}

function isInRange(column: RunColumn, { lt, lte, gt, gte }: Condition): Sql[] {
  if ([lt, lte, gt, gte].every((bound) => bound === undefined)) return [];
  checkOrdered(column);
  const bounds = (item: Sql): Sql[] => [
    ...given(lt, (value) => sql`${item} < ${extentOf(column, value)[0]}::float8`),
    ...given(lte, (value) => sql`${item} <= ${extentOf(column, value)[1]}::float8`),
    ...given(gt, (value) => sql`${item} > ${extentOf(column, value)[1]}::float8`),
    ...given(gte, (value) => sql`${item} >= ${extentOf(column, value)[0]}::float8`),
  ];
  return [hasItem(column, (item) => allOf(bounds(item)))];
}

function hasItem(column: RunColumn, test: (item: Sql) => Sql): Sql {
  const key = keyColumnOf(column);
  return column.multiple
    ? sql`EXISTS (SELECT FROM unnest(${key}) item WHERE ${test(sql`item`)})`
    : sql`(${test(key)})`;
}
