import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import { CancelJobDocument, type JobFragment } from '../generated/operations.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { showError } from '../shell/notices.tsx';
import { JOB_NAMES } from './jobNames.ts';
import { activityOf, JobProgress } from './JobProgress.tsx';

export function RunningJob({ job }: { job: JobFragment }): ReactNode {
  const { canEdit } = useProject();
  const { mutate } = useRequests();
  const cancel = useAction(() => mutate(CancelJobDocument, { jobId: job.id }), showError);
  const { done, total } = job;

  return (
    <Stack gap={4}>
      <Group gap="xs" wrap="nowrap">
        <Text size="sm" flex={1} truncate>
          <b>{JOB_NAMES[job.kind]}</b>
          <Text span inherit c="dimmed">
            {' '}
            by {job.actor.name}
          </Text>
        </Text>
        {canEdit && (
          <Button size="compact-xs" variant="default" loading={cancel.pending} onClick={() => cancel.run()}>
            Cancel
          </Button>
        )}
      </Group>
      <JobProgress job={job} />
      <Group gap="xs" wrap="nowrap" fz="xs" c="dimmed">
        <Text inherit flex={1} truncate>
          {activityOf(job)}
        </Text>
        {done > 0 && done.toLocaleString('en') + (total ? ` of ${total.toLocaleString('en')}` : '')}
      </Group>
    </Stack>
  );
}
