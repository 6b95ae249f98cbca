import { GraphQLError, parse, validate, type GraphQLSchema } from 'graphql';
import { CloseCode, type Context as Connection } from 'graphql-ws';
import { useServer, type Extra } from 'graphql-ws/use/ws';
import { WebSocketServer } from 'ws';
import { onRevoked } from '../workspace/accounts/tokens.ts';
import type { Workspace } from '../workspace/Workspace.ts';
import { createContext } from './createContext.ts';
import { tokenOf } from './credentials.ts';
import { MOST_QUERY_TOKENS, MOST_REQUEST_BYTES } from './limits.ts';
import { showError } from './showError.ts';

/** The caller hands it the connections that it should take. */
export function graphqlOverWebSocket(schema: GraphQLSchema, workspace: Workspace): WebSocketServer {
  const { publicUrl, log } = workspace;
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MOST_REQUEST_BYTES });
  const tokenIn = ({
    connectionParams: given,
    extra,
  }: Connection<Record<string, unknown> | undefined, Extra>): string | undefined =>
    tokenOf(extra.request, publicUrl, given?.authorization ?? given?.Authorization);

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
      onConnect(connection) {
        const { socket } = connection.extra;
        const token = tokenIn(connection);
        const close = (): void => socket.close(CloseCode.Forbidden, 'You have signed out.');
        if (token) socket.once('close', onRevoked(workspace.notifications, token, close));
      },
      context: (connection) => createContext(workspace, tokenIn(connection)),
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
