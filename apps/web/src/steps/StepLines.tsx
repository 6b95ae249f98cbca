import { Group, NavLink } from '@mantine/core';
import { IconAlertCircle, IconCheck, IconPoint, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { IconButton } from '../shell/IconButton.tsx';
import { stepInWords, type Step } from './Step.ts';

interface Props {
  url: string;
  steps: Step[];
  /** These two count the steps taken: before the page that is shown, and before each page that the trial has. */
  shown: number | undefined;
  tried: number[];
  /** The index of the step that failed. */
  failed: number | undefined;
  onShow: (taken: number) => void;
  onRemove?: (index: number) => void;
}

export function StepLines({ url, steps, shown, tried, failed, onShow, onRemove }: Props): ReactNode {
  const lines = [`Start at ${url}`, ...steps.map((step, index) => `${index + 1}. ${stepInWords(step)}`)];
  return (
    <div role="list" aria-label="Steps">
      {lines.map((line, taken) => (
        <Group key={taken} role="listitem" gap={4} wrap="nowrap">
          <NavLink
            component="button"
            label={line}
            aria-current={taken === shown && tried.includes(taken) ? 'page' : undefined}
            leftSection={<Outcome hasFailed={taken - 1 === failed} isTried={tried.includes(taken)} />}
            bdrs="md"
            style={{ overflowWrap: 'anywhere' }}
            onClick={() => onShow(taken)}
          />
          {onRemove && taken > 0 && (
            <IconButton label={`Remove step ${taken}`} icon={IconTrash} onClick={() => onRemove(taken - 1)} />
          )}
        </Group>
      ))}
    </div>
  );
}

function Outcome({ hasFailed, isTried }: { hasFailed: boolean; isTried: boolean }): ReactNode {
  if (hasFailed) return <IconAlertCircle size={17} color="var(--mantine-color-red-7)" title="Failed" />;
  return isTried ? (
    <IconCheck size={17} color="var(--mantine-color-teal-7)" title="Done" />
  ) : (
    <IconPoint size={17} />
  );
}
