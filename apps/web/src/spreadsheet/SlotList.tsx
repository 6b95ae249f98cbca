import { Box, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { ReactNode } from 'react';
import type { TrainingRecordFragment } from '../generated/operations.ts';
import { stepBetweenCells } from '../lists/stepBetweenCells.ts';
import classes from '../lists/lists.module.css';
import { VirtualList } from '../lists/VirtualList.tsx';
import { REST_MS } from '../shell/pointing.ts';
import { TeachableCell } from '../teaching/TeachableCell.tsx';
import type { Sheet } from './Sheet.ts';
import { SlotHeader } from './SlotHeader.tsx';

const ROW_HEIGHT = 36;

interface Props {
  sheet: Sheet;
  record: TrainingRecordFragment;
}

/** The spreadsheet on its side, for a page that is one record: dozens of columns are easier read downwards. */
export function SlotList({ sheet, record }: Props): ReactNode {
  const { slots, teaching, onNaming, namingId, pointed, onPoint } = sheet;
  const litId = pointed.inPage && pointed.record === record ? pointed.slotId : undefined;
  const [restedId] = useDebouncedValue(litId, REST_MS);
  const rested = namingId ? -1 : slots.findIndex(({ id }) => id === restedId);
  return (
    <VirtualList
      role="table"
      aria-label="Spreadsheet"
      tabIndex={0}
      items={slots}
      keys={slots.map(({ id }) => id)}
      heldKey={namingId}
      rowHeight={ROW_HEIGHT}
      reveal={restedId && rested >= 0 ? { key: restedId, index: rested } : undefined}
      onKeyDown={stepBetweenCells}
      onPointerLeave={() => onPoint({})}
    >
      {(slot, style, index) => (
        <div
          key={slot.id}
          role="row"
          className={classes.item}
          style={style}
          data-chosen={slot.selected || undefined}
          data-lit={slot.id === litId || undefined}
          onFocus={() => onPoint({ record, slotId: slot.id })}
          onPointerEnter={() => onPoint({ record, slotId: slot.id })}
        >
          <Box role="rowheader" w={270} pos="relative" flex="none" mr="md" fw={600}>
            <SlotHeader slot={slot} position={index + 1} editable={teaching.editable} onNaming={onNaming} />
          </Box>
          <Text
            role="cell"
            tabIndex={-1}
            pos="relative"
            flex={1}
            inherit
            truncate
            c={slot.folded ? 'dimmed' : undefined}
          >
            <TeachableCell record={record} slot={slot} teaching={teaching} />
          </Text>
        </div>
      )}
    </VirtualList>
  );
}
