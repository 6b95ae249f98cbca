import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { skipToken, useQuery } from '@apollo/client/react';
import { useDidUpdate } from '@mantine/hooks';

/**
 * A query that is asked again at each new revision, and keeps its data on the screen meanwhile.
 * Without variables it waits.
 */
export function useLiveQuery<Data, Variables extends OperationVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables> | undefined,
  revision: unknown,
): { data: Data | undefined; error: unknown } {
  const { data, dataState, error, refetch } = useQuery(
    document,
    variables
      ? {
          variables,
          fetchPolicy: 'cache-and-network',
          nextFetchPolicy: 'cache-first',
          notifyOnNetworkStatusChange: false,
        }
      : skipToken,
  );
  useDidUpdate(() => {
    if (variables) void refetch();
  }, [revision]);
  return { data: variables && dataState === 'complete' ? data : undefined, error };
}
