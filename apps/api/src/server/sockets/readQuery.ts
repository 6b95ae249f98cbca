import {
  GraphQLError,
  TypeInfo,
  parse,
  print,
  validate,
  visit,
  visitWithTypeInfo,
  type DocumentNode,
  type GraphQLSchema,
} from 'graphql';
import { LRUCache } from 'lru-cache/raw';
import { MAX_QUERY_TOKENS } from '../operations/limits.ts';
// Apollo requires the package's main file, which Node 20 refuses if we import that too.

/** In characters of query text. */
const REMEMBERED = 2_000_000;

export interface Query {
  document: DocumentNode;
  /** The same text for any two requests that ask the same of each event, whichever events they ask for. */
  question(variables: Record<string, unknown>): string;
}

/** Parses and validates queries, each text once. */
export function queryReader(schema: GraphQLSchema): (text: string) => Query | readonly GraphQLError[] {
  const queries = new LRUCache<string, Query>({
    maxSize: REMEMBERED,
    sizeCalculation: (_query, text) => text.length,
  });
  return (text) => {
    const known = queries.get(text);
    if (known) return known;
    try {
      const document = parse(text, { maxTokens: MAX_QUERY_TOKENS });
      const errors = validate(schema, document);
      if (errors.length > 0) return errors;
      const query = { document, question: questionIn(schema, document) };
      queries.set(text, query);
      return query;
    } catch (error) {
      if (error instanceof GraphQLError) return [error];
      throw error;
    }
  };
}

/** Leaves out the arguments of the subscription itself, such as `afterSeq`, and the variables that only they use. */
function questionIn(schema: GraphQLSchema, document: DocumentNode): Query['question'] {
  const types = new TypeInfo(schema);
  const bare = visit(
    document,
    visitWithTypeInfo(types, {
      Field: (field) =>
        types.getParentType() === schema.getSubscriptionType() ? { ...field, arguments: [] } : undefined,
    }),
  );
  const used = new Set<string>();
  visit(bare, { VariableDefinition: () => false, Variable: ({ name }) => void used.add(name.value) });
  const text = print(bare);
  return (variables) =>
    text + JSON.stringify(Object.fromEntries([...used].map((name) => [name, variables[name]])));
}
