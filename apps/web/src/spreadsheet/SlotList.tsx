import { Box, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { SlotFragment, TrainingRecordFragment } from '../generated/operations.ts';
import classes from '../lists/lists.module.css';

import { VirtualList } from '../lists/VirtualList.tsx';
import { TeachableCell, type CellChoice } from '../teaching/TeachableCell.tsx';
import type { Pointed } from '../workbench/RecordMarks.tsx';

import { SlotHeader } from './SlotHeader.tsx';

const ROW_HEIGHT = 36;

interface Props {
  slots: SlotFragment[];
  editable: boolean;
  choice: CellChoice;
  record: TrainingRecordFragment;
  onPoint: (pointed: Pointed) => void;
}

/** The spreadsheet on its side, for a page that is one record: dozens of columns are easier read downwards. */
export function SlotList({ slots, editable, choice, record, onPoint }: Props): ReactNode {
  return (
    <VirtualList
      role="table"
      aria-label="Spreadsheet"
      tabIndex={0}
      items={slots}
      rowHeight={ROW_HEIGHT}
      onPointerLeave={() => onPoint({})}
    >
      {(slot, style, index) => (
        <div
          key={slot.id}
          role="row"
          className={classes.item}
          style={style}
          data-chosen={slot.selected || undefined}
          onPointerEnter={() => onPoint({ record, slotId: slot.id })}
        >
          <Box role="rowheader" w={230} flex="none" mr="md" fw={600}>
            <SlotHeader slot={slot} position={index + 1} editable={editable} />
          </Box>
          <Text role="cell" flex={1} inherit truncate c={slot.folded ? 'dimmed' : undefined}>
            <TeachableCell record={record} slot={slot} choice={editable ? choice : undefined} />
          </Text>
        </div>
      )}
    </VirtualList>
  );
}
