import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useMemo } from 'react';
import { inTurn } from './inTurn.ts';

type Request = <Data, Variables extends OperationVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
) => Promise<Data>;

interface Requests {
  /** Asks the server, and keeps nothing in the cache. */
  read: Request;
  /** Mutations reach the server in the order in which they were made. */
  mutate: Request;
}

/** Single requests that give their data or throw. */
export function useRequests(): Requests {
  const client = useApolloClient();
  return useMemo(
    () => ({
      read: (query, variables) => dataOf(client.query({ query, variables, fetchPolicy: 'no-cache' })),
      mutate: (mutation, variables) => inTurn(() => dataOf(client.mutate({ mutation, variables }))),
    }),
    [client],
  );
}

async function dataOf<Data>(request: Promise<{ data?: Data }>): Promise<Data> {
  const { data } = await request;
  if (data === undefined) throw new Error('The server sent an empty answer. Try again.');
  return data;
}
