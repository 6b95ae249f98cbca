import { z } from 'zod';
import { InputError } from '../engine/InputError.ts';
import { answer, compact, fitting, LEAST_VALUE_ROOM, placeIn, ROOM } from './answers.ts';
import { describeColumns } from './datasets.ts';
import { TESTS, type Column, type Row } from './Sites.ts';
import { CURSOR, LOOKS_UP, type Tool } from './Tool.ts';

const USUAL_LIMIT = 20;
const MAX_LIMIT = 200;
const MAX_CONDITIONS = 20;
const TEXT = z.string().max(2000);
/** Every row has these beside its columns. */
const ABOUT_THE_ROW = ['_url', '_topic'];

const CONDITION = z.strictObject({
  column: z.string(),
  test: z.enum(TESTS).describe('"contains" ignores case and accents. "empty" takes true or false.'),
  value: z.union([TEXT, z.number(), z.boolean()]).describe('A date is ISO 8601, such as 2024-03-31.'),
});

const INPUT = z.strictObject({
  dataset: z.string().describe('An id from find_datasets or list_datasets.'),
  where: z.array(CONDITION).max(MAX_CONDITIONS).default([]).describe('All must hold.'),
  search: TEXT.optional().describe('Words that must each be in some column.'),
  topic: z.string().optional().describe('Only records under this topic, by its id from get_tree.'),
  order_by: z.string().optional().describe('A column. Records with no value come last.'),
  descending: z.boolean().default(false),
  columns: z.array(z.string()).min(1).optional().describe('Only these. _url and _topic can be among them.'),
  limit: z.int().min(1).max(MAX_LIMIT).default(USUAL_LIMIT),
  cursor: CURSOR,
});

export const getRecords: Tool<typeof INPUT> = {
  name: 'get_records',
  description:
    'Gives a dataset’s records, filtered and sorted, with the total that match. Empty values are left out. A long value is cut, and says so: ask for fewer columns or a lower limit to get more of it.',
  inputSchema: INPUT,
  annotations: LOOKS_UP,
  async call(sites, { dataset, where, search, topic, order_by, descending, columns: asked, limit, cursor }) {
    const columns = await sites.columnsOf(dataset);
    const named = (name: string): Column => columnNamed(columns, name);
    for (const name of asked ?? []) if (!ABOUT_THE_ROW.includes(name)) named(name);
    if (where.some(({ test, value }) => test === 'empty' && typeof value !== 'boolean'))
      throw new InputError('The test "empty" takes true or false.');
    const offset = placeIn(cursor);
    const { total, rows } = await sites.records(dataset, {
      where: where.map((condition) => ({ ...condition, column: named(condition.column) })),
      order: order_by === undefined ? undefined : { column: named(order_by), descending },
      search,
      topic,
      offset,
      limit,
    });

    const names = columns.map(({ name }) => name);
    // Escapes in JSON take room too.
    const room = Math.max((0.8 * ROOM) / (rows.length * (asked ?? names).length), LEAST_VALUE_ROOM);
    const records = fitting(rows.map((row) => compact(asked ? keptTo(asked, row) : row, room, names)));
    const end = offset + records.length;
    return answer(
      { total, next_cursor: end < total ? String(end) : undefined },
      { columns: offset === 0 && !asked ? describeColumns(columns) : undefined, records },
    );
  },
};

function columnNamed(columns: Column[], wanted: string): Column {
  const column = columns.find(({ name }) => name === wanted);
  if (column) return column;
  const names = JSON.stringify(columns.map(({ name }) => name));
  throw new InputError(`The dataset has no column "${wanted}". Its columns are named ${names}.`);
}

/** A value keeps its currency, its text and the row's flags, without which it could mislead. */
function keptTo(names: string[], row: Row): Row {
  const headers = [...names.flatMap((name) => [name, `${name}_currency`, `${name}_text`]), '_flags'];
  return Object.fromEntries(Object.entries(row).filter(([header]) => headers.includes(header)));
}
