import {
  GraphQLError,
  createSourceEventStream,
  type ExecutionArgs,
  type ExecutionResult,
  type GraphQLSchema,
} from 'graphql';
import { CloseCode, makeServer, type Context as Connection, type SubscribePayload } from 'graphql-ws';
import type { WebSocketServer } from 'ws';
import { LimitError } from '../../engine/InputError.ts';
import { callerOf, watchToken } from '../../workspace/access/tokens.ts';
import type { Workspace } from '../../workspace/node/Workspace.ts';
import { checkOperation } from '../operations/checkOperation.ts';
import { createContext } from '../operations/createContext.ts';
import { tokenOf } from '../operations/credentials.ts';
import { MAX_OPERATIONS_A_SOCKET } from '../operations/limits.ts';
import { showError, showResult } from '../operations/showError.ts';
import { deliver } from './deliver.ts';
import { queryReader } from './readQuery.ts';
import { serveSockets, type SocketConnection } from './serveSockets.ts';
import { SharedAnswers } from './SharedAnswers.ts';

type Client = Connection<Record<string, unknown> | undefined, SocketConnection>;

/** The caller hands it the connections that it should take. */
export function graphqlOverWebSocket(schema: GraphQLSchema, workspace: Workspace): WebSocketServer {
  const { publicUrl, log } = workspace;
  const readQuery = queryReader(schema);
  const answers = new SharedAnswers(log);
  /** The `subscribe` hook is given only the arguments, so how to start each subscription is noted beside them. */
  const subscriptions = new WeakMap<ExecutionArgs, () => Promise<ExecutionResult | AsyncIterable<never>>>();
  const tokenIn = ({ connectionParams: given, extra }: Client): string | undefined =>
    tokenOf(extra.request, publicUrl, given?.authorization ?? given?.Authorization);

  /** Errors end this operation alone, where by default they would close the connection. */
  async function prepare(
    client: Client,
    id: string,
    { query: text, variables, operationName }: SubscribePayload,
  ): Promise<readonly GraphQLError[] | ExecutionArgs> {
    if (Object.keys(client.subscriptions).length > MAX_OPERATIONS_A_SOCKET)
      throw new LimitError(`A connection can have at most ${MAX_OPERATIONS_A_SOCKET} operations open.`);
    const query = readQuery(text);
    if (!('document' in query)) return query;
    const { document } = query;
    const context = await createContext(workspace, client.extra.request, tokenIn(client));
    const args = { schema, document, operationName, variableValues: variables, contextValue: context };
    checkOperation(args);
    subscriptions.set(args, async () => {
      const events = await createSourceEventStream(args);
      if (!(Symbol.asyncIterator in events)) return events;
      const subscriber = { args, context, question: `${operationName} ${query.question(variables ?? {})}` };
      return deliver(events, (event) => answers.answer(event, subscriber), id, client.extra);
    });
    return args;
  }

  const server = makeServer<Client['connectionParams'], SocketConnection>({
    async onConnect(client) {
      const { socket } = client.extra;
      const token = tokenIn(client);
      // With an invalid token the connection is accepted, and each operation is then refused.
      if (!token || !(await callerOf(workspace, token).catch(() => true))) return;
      const stop = watchToken(workspace, token, () =>
        socket.close(CloseCode.Forbidden, 'You have signed out.'),
      );
      if (socket.readyState === socket.CLOSED) stop();
      else socket.once('close', stop);
    },
    onSubscribe: (client, id, payload) =>
      prepare(client, id, payload).catch((error: Error) => [
        new GraphQLError(error.message, { originalError: error }),
      ]),
    subscribe: (args) => subscriptions.get(args)?.() ?? {},
    onNext: (_client, _id, _payload, _args, result) => showResult(result, log),
    onError: (_client, _id, _payload, errors) => errors.map((error) => showError(error, log)),
  });
  return serveSockets(server, log);
}
