// Writes the web app's typed GraphQL documents, from schema.graphql and the app's .graphql files.
// An operation that the schema does not allow fails here, before the app is built.

import { codegen } from '@graphql-codegen/core';
import * as typedDocumentNode from '@graphql-codegen/typed-document-node';
import * as typescriptOperations from '@graphql-codegen/typescript-operations';
import { parse, Source } from 'graphql';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const root = path.join(import.meta.dirname, '..');
const sources = path.join(root, 'apps/web/src');
const filename = path.join(sources, 'generated/operations.ts');

const read = (file) => parse(new Source(readFileSync(file, 'utf8'), file));

const documents = readdirSync(sources, { recursive: true })
  .filter((file) => file.endsWith('.graphql'))
  .sort()
  .map((file) => ({ location: file, document: read(path.join(sources, file)) }));

const code = await codegen({
  filename,
  schema: read(path.join(root, 'schema.graphql')),
  documents,
  pluginMap: { typescriptOperations, typedDocumentNode },
  plugins: [{ typescriptOperations: {} }, { typedDocumentNode: {} }],
  config: {
    scalars: { DateTimeISO: 'string', JSON: 'unknown' },
    strictScalars: true,
    // Apollo Client asks for __typename on everything but the root.
    nonOptionalTypename: true,
    skipTypeNameForRoot: true,
    useTypeImports: true,
  },
});

mkdirSync(path.dirname(filename), { recursive: true });
writeFileSync(filename, code);
