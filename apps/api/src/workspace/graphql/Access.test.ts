import 'reflect-metadata';
import { buildSchema } from 'graphql';
import { expect, it } from 'vitest';
import { enforceAccess } from './Access.ts';

it('refuses a schema with a field that does not say who may use it', () => {
  expect(() => enforceAccess(buildSchema('type Query { secrets: String }'), [])).toThrow(
    'secrets does not say who may use it. Give it an @Access.',
  );
});
