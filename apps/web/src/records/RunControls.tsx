import { Button, Group, NativeSelect } from '@mantine/core';
import { IconPlayerPlay } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { RuleSummaryFragment, RunScope } from '../generated/operations.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { DownloadButton } from './DownloadButton.tsx';
import { useRun } from './useRun.ts';
import type { ViewVariables } from './View.ts';

const SCOPES: { value: RunScope; label: string }[] = [
  { value: 'ALL_PAGES', label: 'All pages' },
  { value: 'TRAINING_PAGES', label: 'Training pages only' },
];

interface Props {
  rule: Pick<RuleSummaryFragment, 'id' | 'run' | 'slots'>;
  /** Which records are downloaded, if not all. */
  view?: ViewVariables;
  onRun?: () => void;
}

/** Runs a rule and downloads its records. A viewer can only download the last run. */
export function RunControls({ rule, view, onRun }: Props): ReactNode {
  const { canEdit } = useProject();
  const [chosenScope, setChosenScope] = useState<RunScope>();
  const scope = chosenScope ?? rule.run?.scope ?? 'ALL_PAGES';
  const { run, download } = useRun(rule.id, scope, onRun);
  const ready = canEdit ? rule.slots.some(({ selected }) => selected) : rule.run !== null;

  return (
    <Group gap={8}>
      {canEdit && (
        <>
          <NativeSelect
            size="xs"
            w={156}
            aria-label="Pages to run on"
            data={SCOPES}
            value={scope}
            onChange={({ currentTarget }) => setChosenScope(SCOPES[currentTarget.selectedIndex]?.value)}
          />
          <Button
            size="xs"
            variant="default"
            leftSection={<IconPlayerPlay size={15} />}
            disabled={!ready || download.pending}
            loading={run.pending}
            onClick={() => run.run()}
          >
            Run
          </Button>
        </>
      )}
      <DownloadButton
        disabled={!ready || run.pending}
        pending={download.pending}
        showsAddress={view !== undefined}
        onDownload={(choice) => download.run(choice, view)}
      />
    </Group>
  );
}
