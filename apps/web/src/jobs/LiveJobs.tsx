import { useApolloClient } from '@apollo/client/react';
import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { reconnecting } from '../api/reconnecting.ts';
import { ProjectJobsDocument, type JobFragment } from '../generated/operations.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { showError } from '../shell/notices.tsx';

interface Jobs {
  /** Everyone's jobs that are waiting or running, oldest first. */
  unfinished: JobFragment[];
  /** Goes up whenever a job may have ended. */
  endings: number;
}

const NO_JOBS: Jobs = { unfinished: [], endings: 0 };
const JobsContext = createContext(NO_JOBS);

export function LiveJobs({ children }: { children: ReactNode }): ReactNode {
  const client = useApolloClient();
  const { id: projectId } = useProject();
  const [jobs, setJobs] = useState(NO_JOBS);

  useEffect(() => {
    const subscription = reconnecting(() => {
      // A job that ended while the connection was down is never mentioned again. The others are sent anew.
      setJobs(({ unfinished, endings }) => ({ unfinished: [], endings: endings + unfinished.length }));
      return client.subscribe({
        query: ProjectJobsDocument,
        variables: { projectId },
        fetchPolicy: 'no-cache',
      });
    }).subscribe({
      next: ({ projectJobs: job }) => setJobs((before) => withUpdate(before, job)),
      error: showError,
    });
    return () => subscription.unsubscribe();
  }, [client, projectId]);

  return <JobsContext value={jobs}>{children}</JobsContext>;
}

function withUpdate({ unfinished, endings }: Jobs, job: JobFragment): Jobs {
  const others = unfinished.filter(({ id }) => id !== job.id);
  if (!isUnfinished(job)) return { unfinished: others, endings: endings + 1 };
  return { unfinished: [...others, job].sort((a, b) => a.createdAt.localeCompare(b.createdAt)), endings };
}

export function isUnfinished({ state }: Pick<JobFragment, 'state'>): boolean {
  return state === 'QUEUED' || state === 'RUNNING';
}

export function useJobs(): Jobs {
  return use(JobsContext);
}
