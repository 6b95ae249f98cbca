import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { lastValueFrom } from 'rxjs';
import { reconnecting } from '../api/reconnecting.ts';
import { useRequests } from '../api/useRequests.ts';
import { JobOutcomeDocument, type JobOutcomeSubscription } from '../generated/operations.ts';

type RunJob = <Variables extends OperationVariables>(
  document: TypedDocumentNode<{ job: { id: string } }, Variables>,
  variables: NoInfer<Variables>,
) => Promise<JobOutcomeSubscription['jobProgress']>;

/** Starts a job and waits until it is done. If it fails or is cancelled, this throws the reason. */
export function useRunJob(): RunJob {
  const client = useApolloClient();
  const { mutate } = useRequests();
  return async (document, variables) => {
    const { job: started } = await mutate(document, variables);
    const { jobProgress: job } = await lastValueFrom(
      reconnecting(() =>
        client.subscribe({
          query: JobOutcomeDocument,
          variables: { jobId: started.id },
          fetchPolicy: 'no-cache',
        }),
      ),
    );
    if (job.state !== 'DONE') throw new Error(job.error ?? 'The job was cancelled.');
    return job;
  };
}
