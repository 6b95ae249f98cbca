import { Prisma } from '../../../database/generated/client.ts';
import { cached } from '../../../engine/collections.ts';
import { InputError } from '../../../engine/InputError.ts';
import type { Scalar } from '../../../engine/values/Reading.ts';
import { keyColumnOf, noteOf, tableOf, valueOf } from '../storage/recordTable.ts';
import { isNumeric, type RunColumn } from '../storage/RunColumn.ts';
import { valueOfKey } from '../storage/sortKeys.ts';
import { TOPIC_OF_RECORD } from './recordTopics.ts';
import type { Selection } from './Selection.ts';

const { empty, sql } = Prisma;

/** What records are put together by. `key` gives a group's value as JSON text. */
export interface Grouping {
  join: Prisma.Sql;
  key: Prisma.Sql;
}

const AS_ONE: Grouping = { join: empty, key: sql`'null'::text` };

export const BY_TOPIC: Grouping = {
  join: TOPIC_OF_RECORD.join,
  key: sql`coalesce('"' || ${TOPIC_OF_RECORD.id} || '"', 'null')`,
};

/** A record is in the group of each item of its list. */
export function bySlot(column: RunColumn): Grouping {
  if (!column.multiple) return { join: empty, key: sql`${valueOf(column)}::text` };
  return {
    join: sql`LEFT JOIN LATERAL (SELECT DISTINCT value::text FROM jsonb_array_elements(${valueOf(column)})) member ON true`,
    key: sql`coalesce(member.value, 'null')`,
  };
}

export interface Summary {
  count: number;
  sum: number | null;
  average: number | null;
  min: Scalar | null;
  max: Scalar | null;
  currency: string | null;
  mixesCurrencies: boolean;
}

export const NO_VALUES: Summary = {
  count: 0,
  sum: null,
  average: null,
  min: null,
  max: null,
  currency: null,
  mixesCurrencies: false,
};

export interface Group {
  value: Scalar | null;
  count: number;
  summarize(column: RunColumn): Promise<Summary>;
}

/** The largest groups. A slot's summary is worked out for all of them together, when the first asks for it. */
export async function groupRecords(selection: Selection, grouping: Grouping, take: number): Promise<Group[]> {
  const { prisma, run, filter } = selection;
  const groups = await prisma.$queryRaw<{ key: string; count: number }[]>`
    SELECT ${grouping.key} COLLATE "C" AS key, count(*)::int FROM ${tableOf(run)} record ${grouping.join}
    WHERE ${filter} GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ${take}`;
  const keys = groups.map(({ key }) => key);
  const summaries = new Map<RunColumn, Promise<Map<string, Summary>>>();
  return groups.map(({ key, count }) => ({
    value: JSON.parse(key),
    count,
    async summarize(column) {
      const ofAll = cached(summaries, column, () => summarizeGroups(selection, column, grouping, keys));
      return (await ofAll).get(key) ?? NO_VALUES;
    },
  }));
}

export async function summarize(selection: Selection, column: RunColumn): Promise<Summary> {
  return (await summarizeGroups(selection, column, AS_ONE, ['null'])).get('null') ?? NO_VALUES;
}

interface Totals {
  key: string;
  count: number;
  sum: number;
  min: number;
  max: number;
  currency: string | null;
  mixed: boolean | null;
}

async function summarizeGroups(
  { prisma, run, filter }: Selection,
  column: RunColumn,
  { join, key }: Grouping,
  keys: string[],
): Promise<Map<string, Summary>> {
  if (!isNumeric(column)) {
    throw new InputError(
      `"${column.key}" is text, which has no sum. Give it a type, and run the rule again.`,
    );
  }
  const [items, item] = column.multiple
    ? [sql`CROSS JOIN unnest(${keyColumnOf(column)}) item`, sql`item`]
    : [empty, keyColumnOf(column)];
  const currency = column.type === 'money' ? noteOf(column, 'currency') : sql`NULL::text`;
  // A list whose own amounts differ in currency has a flag in place of one.
  const isMixedList =
    column.type === 'money' && column.multiple
      ? sql`${currency} IS NULL AND ${noteOf(column, 'flag')} IS NOT NULL`
      : sql`false`;
  // Added up as decimals, so that cents come out exact.
  const totals = await prisma.$queryRaw<Totals[]>`
    SELECT ${key} AS key, count(*)::int, sum(${item}::numeric)::float8, min(${item}), max(${item}),
      min(${currency}) AS currency, min(${currency}) <> max(${currency}) OR bool_or(${isMixedList}) AS mixed
    FROM ${tableOf(run)} record ${join} ${items}
    WHERE ${filter} AND ${item} IS NOT NULL AND ${key} = ANY (${keys}::text[]) GROUP BY 1`;
  return new Map(totals.map((group) => [group.key, summaryOf(column, group)]));
}

function summaryOf(column: RunColumn, { count, sum, min, max, currency, mixed }: Totals): Summary {
  if (mixed) return { ...NO_VALUES, count, mixesCurrencies: true };
  return {
    ...NO_VALUES,
    ...(column.type !== 'date' && { sum, average: sum / count }),
    count,
    min: valueOfKey(min, column.type),
    max: valueOfKey(max, column.type),
    currency,
  };
}
