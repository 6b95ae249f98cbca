import {
  GraphQLID,
  GraphQLInputObjectType,
  GraphQLInt,
  GraphQLList,
  GraphQLNonNull,
  GraphQLObjectType,
  GraphQLSchema,
  GraphQLString,
  type GraphQLFieldConfig,
  type GraphQLInputType,
} from 'graphql';
import { InputError } from '../../../engine/InputError.ts';
import type { TypedColumn } from '../../../engine/rows/typedColumns.ts';
import type { Context } from '../../graphql/Context.ts';
import { LARGEST_SIZE, USUAL_SIZE, type PagingArgs } from '../../graphql/paging.ts';
import { FILTERS } from '../api/viewArgs.ts';
import { readRecords } from '../query/readRecords.ts';
import { countRecords, select, type Selection } from '../query/Selection.ts';
import { parseView } from '../query/View.ts';
import { openDataset } from '../storage/Dataset.ts';
import { DIRECTION, TYPES_OF } from './fixedTypes.ts';
import type { PublishedRule } from './publishedRules.ts';
import { namedColumns, recordFields } from './recordFields.ts';

interface Args extends PagingArgs {
  where?: Record<string, object | null> | null;
  orderBy?: Record<string, 'ASC' | 'DESC' | null> | null;
  skip?: number | null;
}

type Field = GraphQLFieldConfig<unknown, Context, Args>;

/** A read-only schema with a list and a count for each rule. It checks no one's access: its route does. */
export function projectSchema(projectId: string, rules: PublishedRule[]): GraphQLSchema {
  const fields: Record<string, Field> = {};
  const publish = (rule: PublishedRule, field: string, deprecationReason?: string): void => {
    const { list, count } = fieldsOf(projectId, rule, field[0].toUpperCase() + field.slice(1));
    fields[field] = { ...list, deprecationReason };
    fields[`${field}_count`] = { ...count, deprecationReason };
  };
  for (const rule of rules) publish(rule, rule.field);
  for (const rule of rules) {
    for (const field of rule.formerFields) publish(rule, field, `The rule is now \`${rule.field}\`.`);
  }
  fields._datasets = {
    type: new GraphQLNonNull(new GraphQLList(new GraphQLNonNull(GraphQLString))),
    description: 'The fields that list records: one for each of the project’s rules.',
    resolve: () => rules.map(({ field }) => field),
  };
  return new GraphQLSchema({ query: new GraphQLObjectType({ name: 'Query', fields }) });
}

function fieldsOf(projectId: string, rule: PublishedRule, typeStem: string): { list: Field; count: Field } {
  const columns = namedColumns(rule.columns);
  const bySlot = (ending: string, typeOf: (column: TypedColumn) => GraphQLInputType): GraphQLInputType =>
    new GraphQLInputObjectType({
      name: typeStem + ending,
      fields: Object.fromEntries([...columns].map(([name, column]) => [name, { type: typeOf(column) }])),
    });
  const record = new GraphQLObjectType({ name: `${typeStem}Record`, fields: recordFields(columns) });
  const filters = {
    where: { type: bySlot('Where', ({ type }) => TYPES_OF[type].filter), description: FILTERS.where },
    search: { type: GraphQLString, description: FILTERS.search },
    topicPageId: { type: GraphQLID, description: FILTERS.topicPageId },
    addedSince: { type: GraphQLID, description: FILTERS.addedSince },
    changedSince: { type: GraphQLID, description: FILTERS.changedSince },
  };

  const selectionOf = async (args: Args, { workspace: { prisma } }: Context): Promise<Selection | null> => {
    const given = <Value>(input?: Record<string, Value | null> | null): [slot: string, Value][] =>
      [...columns].flatMap(([name, { key }]) => {
        const value = input && Object.hasOwn(input, name) ? input[name] : null;
        return value ? [[key, value]] : [];
      });
    const orders = given(args.orderBy).map(([slot, direction]) => ({
      slot,
      descending: direction === 'DESC',
    }));
    if (orders.length > 1) throw new InputError('"orderBy" can name only one slot.');
    const where = given(args.where).map(([slot, tests]) => ({ ...tests, slot }));
    const view = parseView({ ...args, where, orderBy: orders.at(0) });
    const dataset = await openDataset(prisma, { id: rule.id, projectId });
    return dataset && select(prisma, dataset, view);
  };

  return {
    list: {
      type: new GraphQLNonNull(new GraphQLList(new GraphQLNonNull(record))),
      description: `The records of “${rule.name}”.`,
      args: {
        ...filters,
        orderBy: {
          type: bySlot('Order', () => DIRECTION),
          description: 'One slot, or else the order of the pages.',
        },
        first: { type: GraphQLInt, defaultValue: USUAL_SIZE, description: `At most ${LARGEST_SIZE}.` },
        after: { type: GraphQLString, description: 'The `_cursor` of the last record that you had.' },
        skip: { type: GraphQLInt, description: FILTERS.skip },
      },
      async resolve(_root, args, context) {
        const selection = await selectionOf(args, context);
        return selection ? (await readRecords(selection, args)).records : [];
      },
    },
    count: {
      type: new GraphQLNonNull(GraphQLInt),
      description: `How many records “${rule.name}” has.`,
      args: filters,
      async resolve(_root, args, context) {
        const selection = await selectionOf(args, context);
        return selection ? countRecords(selection) : 0;
      },
    },
  };
}
