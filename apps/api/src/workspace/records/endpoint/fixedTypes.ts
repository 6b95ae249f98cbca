// What the schemas of all projects have in common.

import {
  GraphQLBoolean,
  GraphQLEnumType,
  GraphQLFloat,
  GraphQLInputObjectType,
  GraphQLList,
  GraphQLNonNull,
  GraphQLString,
  type GraphQLInputFieldConfigMap,
  type GraphQLScalarType,
} from 'graphql';
import type { SlotType } from '../../../engine/values/SlotType.ts';
import { TESTS } from '../api/viewArgs.ts';

type Test = keyof typeof TESTS;

function filterType(name: string, value: GraphQLScalarType, more: Test[]): GraphQLInputObjectType {
  const operands: Partial<Record<Test, GraphQLInputFieldConfigMap[string]['type']>> = {
    in: new GraphQLList(new GraphQLNonNull(value)),
    currency: GraphQLString,
    empty: GraphQLBoolean,
    flagged: GraphQLBoolean,
  };
  const tests: Test[] = ['eq', 'ne', 'in', ...more, 'empty', 'flagged'];
  return new GraphQLInputObjectType({
    name,
    description: 'Tests that must all hold. A list passes if one of its items does.',
    fields: Object.fromEntries(
      tests.map((test) => [test, { type: operands[test] ?? value, description: TESTS[test] }]),
    ),
  });
}

const RANGE: Test[] = ['lt', 'lte', 'gt', 'gte'];
const TEXT = {
  value: GraphQLString,
  filter: filterType('TextFilter', GraphQLString, ['contains', 'startsWith']),
};

/** Dates and addresses are strings, so that a code generator needs no settings. */
export const TYPES_OF: Record<SlotType, { value: GraphQLScalarType; filter: GraphQLInputObjectType }> = {
  text: TEXT,
  markdown: TEXT,
  url: TEXT,
  number: { value: GraphQLFloat, filter: filterType('NumberFilter', GraphQLFloat, RANGE) },
  money: { value: GraphQLFloat, filter: filterType('MoneyFilter', GraphQLFloat, [...RANGE, 'currency']) },
  date: { value: GraphQLString, filter: filterType('DateFilter', GraphQLString, RANGE) },
  boolean: { value: GraphQLBoolean, filter: filterType('BooleanFilter', GraphQLBoolean, []) },
};

export const DIRECTION = new GraphQLEnumType({
  name: 'Direction',
  description: 'Records that lack the value come last either way.',
  values: { ASC: {}, DESC: {} },
});
