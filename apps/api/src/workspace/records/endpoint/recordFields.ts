import { isTextual } from '../../../engine/values/SlotType.ts';
import { GraphQLID, GraphQLList, GraphQLNonNull, GraphQLString, type GraphQLFieldConfig } from 'graphql';
import { claim, identifierOf } from '../../../engine/extraction/rules/columns.ts';
import { topicText } from '../../../engine/rows/topicPath.ts';
import type { TypedColumn } from '../../../engine/rows/typedColumns.ts';
import type { ShownRecord } from '../query/ShownRecord.ts';
import { asShown, unpackCells, type StoredCell } from '../storage/storedCells.ts';
import { TYPES_OF } from './fixedTypes.ts';

type Field = GraphQLFieldConfig<ShownRecord, unknown>;

const TEXTS = new GraphQLNonNull(new GraphQLList(new GraphQLNonNull(GraphQLString)));

const OF_EVERY_RECORD: Record<string, Field> = {
  _id: {
    type: new GraphQLNonNull(GraphQLID),
    description: 'The same in every run.',
    resolve: ({ id }) => id,
  },
  _url: { type: new GraphQLNonNull(GraphQLString), description: 'Its page.', resolve: ({ row }) => row.url },
  _cursor: {
    type: new GraphQLNonNull(GraphQLString),
    description: 'Give this as `after` to get the records that follow.',
    resolve: ({ cursor }) => cursor,
  },
  _flags: {
    type: TEXTS,
    description: 'Why any of its texts could not be read as its type.',
    resolve: ({ row, columns }) =>
      row.notes.flatMap((note, index) => (note?.flag ? `${columns[index].key}: ${note.flag}` : [])),
  },
};

const TOPIC: Field = {
  type: GraphQLString,
  description: 'Its place in the tree, as in “Fiction > Crime”.',
  resolve: async ({ topic }) => topicText((await topic()).path),
};

/** Each column under its key. A rule file may hold any key, and those that GraphQL cannot take are respelt. */
export function namedColumns(columns: TypedColumn[]): Map<string, TypedColumn> {
  const taken = new Set<string>();
  const nameOf = (key: string): string =>
    claim(/^[a-z]\w*$/i.test(key) ? key : identifierOf(key), '_', taken);
  return new Map(columns.map((column) => [nameOf(column.key), column]));
}

/** The field that holds a record's topic gives way to a slot of that name. */
export function topicFieldOf(columns: Map<string, TypedColumn>): string {
  return columns.has('topic') ? '_topic' : 'topic';
}

/** As in a download, a typed value has its text beside it, and money its currency. */
export function recordFields(columns: Map<string, TypedColumn>): Record<string, Field> {
  const taken = new Set(columns.keys());
  const fields: Record<string, Field> = {};
  for (const [name, { slotId, header, type, multiple }] of columns) {
    const add = (called: string, field: Field, part: keyof StoredCell): void => {
      fields[called] = { ...field, resolve: (record) => cellOf(record, slotId)?.[part] };
    };
    const { value } = TYPES_OF[type];
    const items = new GraphQLList(isTextual(type) ? new GraphQLNonNull(value) : value);
    const description = type === 'date' ? `${header}, in ISO 8601.` : header;
    add(name, { type: multiple ? new GraphQLNonNull(items) : value, description }, 'value');
    if (type === 'money') add(claim(`${name}_currency`, '_', taken), { type: GraphQLString }, 'currency');
    if (isTextual(type)) continue;
    const text = {
      type: multiple ? TEXTS : GraphQLString,
      description: 'As the page has it, or as a person typed it.',
    };
    add(claim(`${name}_text`, '_', taken), text, 'text');
  }
  return { ...fields, [topicFieldOf(columns)]: TOPIC, ...OF_EVERY_RECORD };
}

/** By id, since a run may have ended between the making of the schema and this. */
function cellOf({ columns, row }: ShownRecord, id: string): StoredCell | undefined {
  const index = columns.findIndex(({ slotId }) => slotId === id);
  return index < 0
    ? undefined
    : asShown(unpackCells({ values: [row.values[index]], notes: [row.notes[index]] })[0]);
}
