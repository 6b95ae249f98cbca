import { Progress } from '@mantine/core';
import type { ReactNode } from 'react';
import type { JobFragment } from '../generated/operations.ts';
import { JOB_NAMES } from './jobNames.ts';

/** Until the first step is done, the bar only moves: an empty one looks stuck. */
export function JobProgress({ job: { kind, state, done, total } }: { job: JobFragment }): ReactNode {
  const share = total ? done / total : 0;
  return (
    <Progress
      aria-label={JOB_NAMES[kind]}
      value={100 * (share || 1)}
      animated={state === 'RUNNING' && !share}
      color={state === 'RUNNING' ? undefined : 'gray'}
    />
  );
}

export function activityOf({ state, stage, detail }: JobFragment): string {
  return state === 'QUEUED' ? 'Waiting to start' : [stage, detail].filter(Boolean).join(' · ');
}
