import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Bar } from '../../shell/layout.tsx';
import { counted } from '../../shell/wording.ts';
import type { TopicEdits } from '../useTopicEdits.tsx';
import type { Selection } from './useSelection.ts';

interface Props {
  selection: Selection;
  edits: TopicEdits;
  onMove: () => void;
}

export function SelectionBar({ selection, edits, onMove }: Props): ReactNode {
  const ids = [...selection.ids];
  const actions = {
    'Move to…': onMove,
    Pin: () => edits.setPinned(ids, true),
    Unpin: () => edits.setPinned(ids, false),
    Remove: () => {
      edits.remove(ids);
      selection.clear();
    },
    Clear: selection.clear,
  };
  return (
    <Bar edge="bottom" thin>
      <Text size="xs" fw={600} role="status">
        {counted(ids.length, 'page')} selected
      </Text>
      {Object.entries(actions).map(([label, act]) => (
        <Button key={label} size="compact-xs" variant="default" onClick={act}>
          {label}
        </Button>
      ))}
    </Bar>
  );
}
