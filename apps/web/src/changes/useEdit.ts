import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useRequests } from '../api/useRequests.ts';
import { showError } from '../shell/notices.tsx';
import { useChanges } from './LiveChanges.tsx';
import type { Change } from './revisions.ts';

type Edit = <Data extends { change: Change }, Variables extends OperationVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  onRefusal?: (error: unknown) => void,
) => Promise<Data['change'] | undefined>;

/**
 * The path that every edit takes. It says which state of the project the person was looking at,
 * and gives the change, or nothing after showing why the server refused.
 */
export function useEdit(): Edit {
  const { mutate } = useRequests();
  const { revisions, takeIn } = useChanges();
  return async (document, variables, onRefusal = showError) => {
    try {
      const { change } = await mutate(document, { ...variables, baseSeq: revisions.log });
      takeIn(change);
      return change;
    } catch (error) {
      onRefusal(error);
      return undefined;
    }
  };
}
