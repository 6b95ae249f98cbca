import { ApolloClient, HttpLink, InMemoryCache } from '@apollo/client';
import { ErrorLink } from '@apollo/client/link/error';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { OperationTypeNode } from 'graphql';
import { possibleTypes, ViewerDocument } from '../generated/operations.ts';
import { createSocket, ENDPOINT } from './connection.ts';
import { codeOf } from './errors.ts';
import { resending } from './resending.ts';

/** The context of a mutation that is too frequent, and matters too little, for a request of its own. */
export const OVER_SOCKET = { overSocket: true };

/** Queries and edits go over HTTP and subscriptions over a socket. A cookie signs both in. */
export function createApiClient(): ApolloClient {
  const signOutWhenExpired = new ErrorLink(({ error, operation }) => {
    if (codeOf(error) === 'UNAUTHENTICATED') {
      operation.client.writeQuery({ query: ViewerDocument, data: { viewer: null } });
    }
  });

  return new ApolloClient({
    link: signOutWhenExpired.split(
      (operation) =>
        operation.operationType === OperationTypeNode.SUBSCRIPTION || 'overSocket' in operation.getContext(),
      new GraphQLWsLink(createSocket()),
      resending.concat(new HttpLink({ uri: ENDPOINT })),
    ),
    cache: new InMemoryCache({
      possibleTypes,
      typePolicies: { Hierarchy: { merge: true }, PageConnection: { merge: true } },
    }),
    // A read that follows an edit must not be answered by one that was sent before it.
    queryDeduplication: false,
    devtools: { enabled: false },
  });
}
