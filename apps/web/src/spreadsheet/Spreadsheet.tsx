import { IconTableOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { TrainingRecordFragment } from '../generated/operations.ts';
import { DataGrid } from '../lists/DataGrid.tsx';
import type { GridColumn } from '../lists/GridFrame.tsx';
import { widthFor } from '../lists/Values.tsx';
import { Blank } from '../shell/Blank.tsx';
import { Pending } from '../shell/Pending.tsx';
import { TeachableCell } from '../teaching/TeachableCell.tsx';
import { keyOf } from './keyOf.ts';
import { RecordComments } from './RecordComments.tsx';
import type { Sheet } from './Sheet.ts';
import { SlotHeader } from './SlotHeader.tsx';

/** Room for a header's name and buttons. */
const MIN_WIDTH = 132;
/** The spreadsheet has half of the screen, and several columns should fit in it. */
const MAX_WIDTH = 230;
/** If there are only one or two, they share this much. */
const PANE_WIDTH = 600;

/** What the rule finds in the pages: a row for each record and a column for each slot. */
export function Spreadsheet({ sheet }: { sheet: Sheet }): ReactNode {
  const { ruleId, slots, teaching, onNaming, pointed, onPoint } = sheet;
  const { list, error, readMore } = sheet.records;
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

  const maxWidth = Math.max(MAX_WIDTH, PANE_WIDTH / slots.length);
  const columns = slots.map((slot, index): GridColumn<TrainingRecordFragment> => ({
    id: slot.id,
    width: Math.min(maxWidth, widthFor(slot.samples, MIN_WIDTH)),
    tone: slot.selected ? 'strong' : slot.folded ? 'faint' : undefined,
    header: <SlotHeader slot={slot} position={index + 1} editable={teaching.editable} onNaming={onNaming} />,
    cell: (record) => <TeachableCell record={record} slot={slot} teaching={teaching} />,
  }));
  return (
    <DataGrid
      label="Spreadsheet"
      columns={columns}
      heldColumnId={sheet.namingId}
      rows={list.nodes}
      keyOf={(record) => keyOf(record)}
      aside={(record, number) => (
        <RecordComments ruleId={ruleId} slots={slots} record={record} label={`row ${number}`} tabIndex={-1} />
      )}
      totalCount={list.totalCount}
      lit={pointed.inPage && { row: pointed.record, columnId: pointed.slotId }}
      onEndReached={readMore}
      onPoint={(record, slotId) => onPoint({ record, slotId })}
    />
  );
}
