import { GraphQLError, parse, validate, type GraphQLSchema } from 'graphql';
import { useServer } from 'graphql-ws/use/ws';
import { WebSocketServer } from 'ws';
import type { Workspace } from '../workspace/Workspace.ts';
import { createContext } from './createContext.ts';
import { tokenOf } from './credentials.ts';
import { MOST_QUERY_TOKENS, MOST_REQUEST_BYTES } from './limits.ts';
import { showError } from './showError.ts';

/** The caller hands it the connections that it should take. */
export function graphqlOverWebSocket(schema: GraphQLSchema, workspace: Workspace): WebSocketServer {
  const { publicUrl, log } = workspace;
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MOST_REQUEST_BYTES });
  useServer(
    {
      // A query that does not parse fails alone, where by default it would close the connection.
      onSubscribe(_connection, _id, { query, variables, operationName }) {
        try {
          const document = parse(query, { maxTokens: MOST_QUERY_TOKENS });
          const errors = validate(schema, document);
          return errors.length > 0 ? errors : { schema, document, operationName, variableValues: variables };
        } catch (error) {
          if (error instanceof GraphQLError) return [error];
          throw error;
        }
      },
      // For each operation, so that a token that has been revoked starts nothing new.
      context: ({ connectionParams, extra }) =>
        createContext(
          workspace,
          tokenOf(
            extra.request,
            publicUrl,
            connectionParams?.authorization ?? connectionParams?.Authorization,
          ),
        ),
      onNext: (_connection, _id, _payload, _args, { data, errors }) => ({
        data,
        errors: errors?.map((error) => showError(error, log)),
      }),
      onError: (_connection, _id, _payload, errors) => errors.map((error) => showError(error, log)),
    },
    sockets,
  );
  return sockets;
}
