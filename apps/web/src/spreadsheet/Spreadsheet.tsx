import type { ReactNode } from 'react';
import type { SlotFragment, TrainingRecordFragment } from '../generated/operations.ts';
import { DataGrid, type GridColumn } from '../lists/DataGrid.tsx';
import type { PagedList } from '../lists/usePagedLists.ts';
import { Values, widthFor } from '../lists/Values.tsx';
import { Pending } from '../shell/Pending.tsx';
import type { Pointed } from '../workbench/RecordMarks.tsx';
import { cellOf } from './cellOf.ts';
import { SlotHeader } from './SlotHeader.tsx';

/** Room for a header's second button. */
const MIN_PART_WIDTH = 185;

/** The spreadsheet has half of the screen, and several columns should fit in it. */
const MAX_WIDTH = 230;

interface Props {
  slots: SlotFragment[];
  editable: boolean;
  records: PagedList<TrainingRecordFragment>;
  onPoint: (pointed: Pointed) => void;
}

/** What the rule finds in its training pages: a row for each record and a column for each slot. */
export function Spreadsheet({
  slots,
  editable,
  records: { list, error, readMore },
  onPoint,
}: Props): ReactNode {
  if (!list) return <Pending error={error} />;

  const columns = slots.map((slot, index): GridColumn<TrainingRecordFragment> => ({
    id: slot.id,
    width: Math.min(MAX_WIDTH, Math.max(slot.parent ? MIN_PART_WIDTH : 0, widthFor(slot.samples))),
    tone: slot.selected ? 'strong' : slot.folded ? 'faint' : undefined,
    header: <SlotHeader slot={slot} position={index + 1} editable={editable} />,
    cell: (record) => <Values values={cellOf(record, slot.id).values} />,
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
