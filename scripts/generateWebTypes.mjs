// Writes the web app's typed GraphQL documents, from schema.graphql and the app's .graphql files.
// An operation that the schema does not allow fails here, before the app is built.

import { codegen } from '@graphql-codegen/core';
import * as typedDocumentNode from '@graphql-codegen/typed-document-node';
import * as typescriptOperations from '@graphql-codegen/typescript-operations';
import { buildASTSchema, isAbstractType, parse, Source } from 'graphql';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const root = path.join(import.meta.dirname, '..');
const sources = path.join(root, 'apps/web/src');
const filename = path.join(sources, 'generated/operations.ts');

const read = (file) => parse(new Source(readFileSync(file, 'utf8'), file));

const schema = read(path.join(root, 'schema.graphql'));
const documents = readdirSync(sources, { recursive: true })
  .filter((file) => file.endsWith('.graphql'))
  .sort()
  .map((file) => ({ location: file, document: read(path.join(sources, file)) }));

const code = await codegen({
  filename,
  schema,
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

// Without these, the cache drops the fields of a fragment on an interface.
const built = buildASTSchema(schema);
const possibleTypes = Object.values(built.getTypeMap())
  .filter(isAbstractType)
  .map((type) => [type.name, built.getPossibleTypes(type).map(({ name }) => name)]);

mkdirSync(path.dirname(filename), { recursive: true });
writeFileSync(
  filename,
  `${code}\nexport const possibleTypes = ${JSON.stringify(Object.fromEntries(possibleTypes))};\n`,
);
