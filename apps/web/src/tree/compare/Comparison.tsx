import { Button, SegmentedControl, Text } from '@mantine/core';
import { IconColumns } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/useAction.ts';
import { useLiveQuery } from '../../changes/useLiveQuery.ts';
import { CompareMethodsDocument, ScoresDocument } from '../../generated/operations.ts';
import { useRunJob } from '../../jobs/useRunJob.ts';
import { useProject } from '../../projects/ProjectContext.ts';
import { Blank } from '../../shell/Blank.tsx';
import { Bar } from '../../shell/layout.tsx';
import { showError } from '../../shell/notices.tsx';
import { Pending } from '../../shell/Pending.tsx';
import { useTreeRevision } from '../useTreeRevision.ts';
import { ComparedParents } from './ComparedParents.tsx';

const ROWS = [
  { value: 'disputed', label: 'Where they differ' },
  { value: 'pinned', label: 'Pinned pages' },
];

/** The four methods side by side, each scored against the parents that the team has pinned. */
export function Comparison({ onChoose }: { onChoose: (pageId: string) => void }): ReactNode {
  const { id: projectId, canEdit } = useProject();
  const runJob = useRunJob();
  const [rows, setRows] = useState('disputed');
  const { data, error } = useLiveQuery(ScoresDocument, { projectId }, useTreeRevision());
  const compare = useAction(async () => {
    await runJob(CompareMethodsDocument, { projectId });
  }, showError);

  const scores = data?.project?.hierarchy?.scores;
  if (!scores) return <Pending error={error} />;
  if (scores.length === 0) {
    return (
      <Blank
        icon={<IconColumns />}
        title="The methods have not been compared yet"
        description="Each of the four builds a tree of its own, and is scored against the pages that your team has pinned. Your tree stays as it is."
      >
        {canEdit && (
          <Button loading={compare.pending} onClick={compare.run}>
            Compare the methods
          </Button>
        )}
      </Blank>
    );
  }
  return (
    <>
      <Bar>
        <SegmentedControl size="xs" aria-label="Pages to show" data={ROWS} value={rows} onChange={setRows} />
        <Text size="sm" c="dimmed" flex={1} truncate>
          A score is the share of pinned pages that the method, told of no pin, gives the same parent.
        </Text>
        {canEdit && (
          <Button size="xs" variant="default" loading={compare.pending} onClick={compare.run}>
            Compare again
          </Button>
        )}
      </Bar>
      <ComparedParents scores={scores} rows={rows} onChoose={onChoose} />
    </>
  );
}
