import { Checkbox } from '@mantine/core';
import { memo, type ReactNode } from 'react';
import { useEdit } from '../changes/useEdit.ts';
import { SelectSlotsDocument } from '../generated/operations.ts';
import { counted } from '../shell/wording.ts';
import type { Sheet } from './Sheet.ts';

/** Ticks every column that is shown, or if all are ticked unticks them, as one change. */
export const KeepAll = memo(function KeepAll({ slots }: Pick<Sheet, 'slots'>): ReactNode {
  const edit = useEdit();

  function select(selected: boolean): void {
    const slotIds = slots.flatMap((slot) => (slot.selected === selected ? [] : slot.id));
    void edit(
      SelectSlotsDocument,
      { slotIds, selected },
      {
        what: `${selected ? 'Ticking' : 'Unticking'} ${counted(slotIds.length, 'column')}`,
        effects: slotIds.map((id) => ({ id, selected })),
        reverse: slotIds.map((id) => ({ id, selected: !selected })),
      },
    );
  }

  return (
    <Checkbox
      size="xs"
      ml="auto"
      label="Keep all columns"
      checked={slots.every(({ selected }) => selected)}
      onChange={(event) => select(event.currentTarget.checked)}
    />
  );
});
