import { IconTableOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { SlotFragment, TrainingRecordFragment } from '../generated/operations.ts';
import { DataGrid, type GridColumn } from '../lists/DataGrid.tsx';
import type { PagedList } from '../lists/usePagedLists.ts';
import { widthFor } from '../lists/Values.tsx';
import { Blank } from '../shell/Blank.tsx';
import { Pending } from '../shell/Pending.tsx';
import { TeachableCell, type CellChoice } from '../teaching/TeachableCell.tsx';
import type { Pointed } from '../workbench/RecordMarks.tsx';

import { SlotHeader } from './SlotHeader.tsx';

/** Room for a header's second button. */
const MIN_PART_WIDTH = 195;

/** The spreadsheet has half of the screen, and several columns should fit in it. */
const MAX_WIDTH = 230;

interface Props {
  slots: SlotFragment[];
  editable: boolean;
  choice: CellChoice;
  records: PagedList<TrainingRecordFragment>;
  onPoint: (pointed: Pointed) => void;
}

/** What the rule finds in the pages: a row for each record and a column for each slot. */
export function Spreadsheet({
  slots,
  editable,
  choice,
  records: { list, error, readMore },
  onPoint,
}: Props): ReactNode {
  if (!list) return <Pending error={error} />;
  if (list.totalCount === 0) {
    return (
      <Blank
        icon={<IconTableOff />}
        color="gray"
        title="The rule finds nothing here"
        description="If it should, add this page as a training page."
      />
    );
  }

  const columns = slots.map((slot, index): GridColumn<TrainingRecordFragment> => ({
    id: slot.id,
    width: Math.min(MAX_WIDTH, Math.max(slot.parent ? MIN_PART_WIDTH : 0, widthFor(slot.samples))),
    tone: slot.selected ? 'strong' : slot.folded ? 'faint' : undefined,
    header: <SlotHeader slot={slot} position={index + 1} editable={editable} />,
    cell: (record) => <TeachableCell record={record} slot={slot} choice={editable ? choice : undefined} />,
  }));
  return (
    <DataGrid
      label="Spreadsheet"
      columns={columns}
      rows={list.nodes}
      totalCount={list.totalCount}
      onEndReached={readMore}
      onPoint={(record, slotId) => onPoint({ record, slotId })}
    />
  );
}
