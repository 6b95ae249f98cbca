import { Button, Checkbox, Group } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { AuditSiteDocument, type AuditFragment } from '../generated/operations.ts';
import { useJobs } from '../jobs/LiveJobs.tsx';
import { useRunJob } from '../jobs/useRunJob.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { showError } from '../shell/notices.tsx';

export function AuditButton({ last }: { last?: AuditFragment }): ReactNode {
  const { id: projectId } = useProject();
  const runJob = useRunJob();
  const [checkExternal, setCheckExternal] = useState(last?.checksExternal ?? false);
  const start = useAction(() => runJob(AuditSiteDocument, { projectId, checkExternal }), showError);
  const isUnderWay = useJobs().unfinished.some(({ kind }) => kind === 'AUDIT');
  return (
    <Group gap="sm" justify="center">
      <Checkbox
        size="xs"
        label="Check links to other sites"
        checked={checkExternal}
        onChange={(event) => setCheckExternal(event.currentTarget.checked)}
      />
      <Button
        size="xs"
        variant={last ? 'default' : 'filled'}
        loading={start.pending || isUnderWay}
        onClick={() => start.run()}
      >
        {last ? 'Audit again' : 'Audit the site'}
      </Button>
    </Group>
  );
}
