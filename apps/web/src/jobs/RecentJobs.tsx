import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useLiveQuery } from '../changes/useLiveQuery.ts';
import { RecentJobsDocument, type JobFragment } from '../generated/operations.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { Section } from '../shell/layout.tsx';
import { FinishedJob } from './FinishedJob.tsx';
import { isUnfinished, useJobs } from './LiveJobs.tsx';
import { RunningJob } from './RunningJob.tsx';

const MAX_FINISHED = 5;

/** Crawls have cards of their own, and a search for suggestions follows every correction of the tree. */
const isListed = ({ kind }: JobFragment): boolean => kind !== 'CRAWL' && kind !== 'SUGGEST_MOVES';

/** The jobs under way, how the last few ended, and earlier ones that have failures to show. */
export function RecentJobs(): ReactNode {
  const { id: projectId } = useProject();
  const { endings, ...jobs } = useJobs();
  const unfinished = jobs.unfinished.filter(isListed);
  const { data } = useLiveQuery(RecentJobsDocument, { projectId }, endings);
  const finished =
    data?.project?.jobs.nodes
      .filter((job) => !isUnfinished(job) && isListed(job))
      .filter(({ failures }, index) => index < MAX_FINISHED || failures.totalCount > 0) ?? [];
  if (unfinished.length + finished.length === 0) return null;

  return (
    <Section title="Jobs">
      <Stack gap="sm">
        {unfinished.map((job) => (
          <RunningJob key={job.id} job={job} />
        ))}
        {finished.map((job) => (
          <FinishedJob key={job.id} job={job} failureCount={job.failures.totalCount} />
        ))}
      </Stack>
    </Section>
  );
}
