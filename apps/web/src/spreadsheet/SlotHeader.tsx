import { Checkbox, Group, Text } from '@mantine/core';
import { IconArrowsJoin2, IconArrowsSplit2 } from '@tabler/icons-react';
import { startTransition, useOptimistic, type ReactNode } from 'react';
import { useEdit } from '../changes/useEdit.ts';
import {
  DrillDownDocument,
  NameSlotDocument,
  RollUpDocument,
  SelectSlotDocument,
  type SlotFragment,
} from '../generated/operations.ts';
import { IconButton } from '../shell/IconButton.tsx';
import { NameInput } from '../shell/NameInput.tsx';
import { SuggestedType } from './SuggestedType.tsx';

interface Props {
  slot: SlotFragment;
  position: number;
  editable: boolean;
}

/** The head of a column: tick it, name it, drill down and roll up. */
export function SlotHeader({ slot, position, editable }: Props): ReactNode {
  const edit = useEdit();
  const [selected, showSelected] = useOptimistic(slot.selected);
  const { id: slotId, parent } = slot;

  if (!editable) {
    return (
      <Text inherit truncate c={selected ? undefined : 'dimmed'}>
        {slot.name ?? slot.suggestedName ?? `Column ${position}`}
      </Text>
    );
  }

  function select(selected: boolean): void {
    startTransition(async () => {
      showSelected(selected);
      await edit(SelectSlotDocument, { slotId, selected });
    });
  }

  return (
    <Group gap={2} wrap="nowrap" mr={-6}>
      <Checkbox
        size="xs"
        mr={2}
        aria-label={`Keep column ${position}`}
        checked={selected}
        onChange={(event) => select(event.currentTarget.checked)}
      />
      <NameInput
        flex={1}
        aria-label={`Name of column ${position}`}
        placeholder={slot.suggestedName ?? 'Name it…'}
        name={slot.name ?? ''}
        onRename={(name) => edit(NameSlotDocument, { slotId, name })}
      />
      <SuggestedType type={slot.suggestedType} />
      {parent && (
        <IconButton
          size="sm"
          label={`Join column ${position} with its other parts (roll up)`}
          icon={IconArrowsJoin2}
          onClick={() => edit(RollUpDocument, { slotId: parent.id })}
        />
      )}
      <IconButton
        size="sm"
        label={`Split column ${position} into parts (drill down)`}
        icon={IconArrowsSplit2}
        onClick={() => edit(DrillDownDocument, { slotId })}
      />
    </Group>
  );
}
