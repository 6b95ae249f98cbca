import { Checkbox, Group, Text } from '@mantine/core';
import { IconArrowsJoin2, IconArrowsSplit2 } from '@tabler/icons-react';
import { memo, type ReactNode } from 'react';
import { CommentButton } from '../comments/CommentButton.tsx';
import { TeammateMark } from '../presence/TeammateMark.tsx';
import { IconButton } from '../shell/IconButton.tsx';
import { NameInput } from '../shell/NameInput.tsx';
import type { ShownSlot } from '../workbench/useRule.ts';
import type { Sheet } from './Sheet.ts';
import { SlotMenu } from './SlotMenu.tsx';
import classes from './spreadsheet.module.css';
import { useSlotEdits } from './useSlotEdits.ts';

interface Props extends Pick<Sheet, 'onNaming'> {
  editable: boolean;
  slot: ShownSlot;
  position: number;
}

/** The head of a column: tick it, name it, drill down, roll up and give it a type. */
export const SlotHeader = memo(function SlotHeader({ slot, position, editable, onNaming }: Props): ReactNode {
  const label = slot.name ?? slot.suggestedName ?? `Column ${position}`;
  const edits = useSlotEdits(slot, label);

  const commented = { slotId: slot.id, label: `“${label}”` };
  const shared = (
    <>
      <CommentButton on={commented} onlyIfAny />
      <TeammateMark of={({ slotId }) => slotId === slot.id} />
    </>
  );

  if (!editable) {
    return (
      <Group gap={2} wrap="nowrap">
        <Text inherit truncate flex={1} c={slot.selected ? undefined : 'dimmed'}>
          {label}
        </Text>
        {shared}
      </Group>
    );
  }
  return (
    <div className={classes.slotHeader} aria-busy={slot.busy}>
      <Group gap={2} wrap="nowrap" flex={1}>
        <Checkbox
          size="xs"
          mr={2}
          aria-label={`Keep column ${position}`}
          checked={slot.selected}
          onChange={(event) => edits.select(event.currentTarget.checked)}
        />
        <NameInput
          flex={1}
          aria-label={`Name of column ${position}`}
          placeholder={slot.suggestedName ?? 'Name it…'}
          name={slot.name ?? ''}
          onRename={edits.rename}
          onHold={(hold) => onNaming(hold && { slot, index: position - 1, isTyping: hold === 'typing' })}
        />
      </Group>
      <Group gap={0} wrap="nowrap" className={classes.slotButtons}>
        {edits.join && (
          <IconButton
            size="sm"
            label={`Join column ${position} with its other parts`}
            icon={IconArrowsJoin2}
            disabled={slot.busy}
            onClick={edits.join}
          />
        )}
        <IconButton
          size="sm"
          label={`Split column ${position} into parts`}
          icon={IconArrowsSplit2}
          loading={slot.busy}
          onClick={edits.split}
        />
        <SlotMenu slot={slot} position={position} commented={commented} onType={edits.setType} />
        {shared}
      </Group>
    </div>
  );
});
