import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { print } from 'graphql';
import { use } from 'react';
import { lastValueFrom } from 'rxjs';
import { takesOpId } from '../api/opIds.ts';
import { reconnecting } from '../api/reconnecting.ts';
import { useRequests } from '../api/useRequests.ts';
import { LiveProjectContext } from '../changes/LiveChanges.tsx';
import { JobOutcomeDocument, type JobOutcomeSubscription } from '../generated/operations.ts';

type RunJob = <Variables extends OperationVariables>(
  document: TypedDocumentNode<{ job: { id: string } }, Variables>,
  variables: NoInfer<Variables>,
) => Promise<JobOutcomeSubscription['jobProgress']>;

/** Starts a job and waits until it is done. If it fails or is cancelled, this throws the reason. */
export function useRunJob(): RunJob {
  const client = useApolloClient();
  const { mutate } = useRequests();
  const live = use(LiveProjectContext);
  return async (document, variables) => {
    // In a project it waits among the edits, and so outlasts a lost connection and a reload.
    const { job: started } =
      live && takesOpId(document)
        ? await live.submit({
            mutation: print(document),
            variables,
            effects: [],
            what: 'Starting a job',
            isWatched: true,
          })
        : await mutate(document, variables);
    if (!started) throw new Error('The server did not start the job. Try again.');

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
