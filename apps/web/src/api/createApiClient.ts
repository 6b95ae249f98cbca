import { ApolloClient, HttpLink, InMemoryCache, makeVar } from '@apollo/client';
import { ErrorLink } from '@apollo/client/link/error';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { createClient } from 'graphql-ws';
import { OperationTypeNode } from 'graphql';
import { ViewerDocument } from '../generated/operations.ts';
import { codeOf } from './errors.ts';

const ENDPOINT = '/graphql';
/** Moving between screens ends one subscription just before it starts the next: keep the socket for it. */
const SOCKET_IDLE_MS = 5000;

/** Whether the socket that carries other people's edits has dropped. */
export const connectionLost = makeVar(false);

/** Queries and edits go over HTTP and subscriptions over a socket. A cookie signs both in. */
export function createApiClient(): ApolloClient {
  const socket = createClient({
    url: () => location.origin.replace(/^http/, 'ws') + ENDPOINT,
    lazyCloseTimeout: SOCKET_IDLE_MS,
    // The library would resubscribe with the old variables. `reconnecting` does it with the current ones.
    retryAttempts: 0,
    on: { connected: () => connectionLost(false) },
  });

  const signOutWhenExpired = new ErrorLink(({ error, operation }) => {
    if (codeOf(error) === 'UNAUTHENTICATED') {
      operation.client.writeQuery({ query: ViewerDocument, data: { viewer: null } });
    }
  });

  return new ApolloClient({
    link: signOutWhenExpired.split(
      ({ operationType }) => operationType === OperationTypeNode.SUBSCRIPTION,
      new GraphQLWsLink(socket),
      new HttpLink({ uri: ENDPOINT }),
    ),
    cache: new InMemoryCache({
      typePolicies: { Hierarchy: { merge: true }, PageConnection: { merge: true } },
    }),
    // A read that follows an edit must not be answered by one that was sent before it.
    queryDeduplication: false,
    devtools: { enabled: false },
  });
}
