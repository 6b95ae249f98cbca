import 'reflect-metadata';
import type { GraphQLSchema } from 'graphql';
import { buildSchemaSync } from 'type-graphql';
import { thingTables } from '../access/projectOf.ts';
import { enforceAccess } from '../graphql/Access.ts';
import { FEATURES } from './features.ts';

function unused(): never {
  throw new Error('Subscriptions read the database. None uses TypeGraphQL’s own topics.');
}

export function createSchema(): GraphQLSchema {
  const [first, ...others] = FEATURES.flatMap(({ resolvers = [] }) => resolvers);
  const pubSub = { publish: unused, subscribe: unused };
  return enforceAccess(buildSchemaSync({ resolvers: [first, ...others], pubSub }), [
    ...thingTables(FEATURES).keys(),
  ]);
}
