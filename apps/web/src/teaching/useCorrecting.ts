import { useEdit, type MadeChange } from '../changes/useEdit.ts';
import { useUndo } from '../changes/useUndo.ts';
import {
  CorrectCellDocument,
  RejectRecordDocument,
  type SlotFragment,
  type TrainingRecordFragment,
  type ValueSpanInput,
} from '../generated/operations.ts';
import { keyOf } from '../spreadsheet/keyOf.ts';

/** The cell that someone has clicked, to put it right. */
export interface ChosenCell {
  ruleId: string;
  record: TrainingRecordFragment;
  slot: SlotFragment;
  /** The last change that they had seen by then. */
  baseSeq: number;
}

export interface RightValues {
  /** None says that the record has no such value. */
  values: ValueSpanInput[];
  /** As the page shows them. They stand in the cell until the rule has learned. */
  texts: string[];
}

interface Correcting {
  correct: (right: RightValues) => void;
  reject: () => void;
}

/** Teaches a rule about one cell. The person goes on at once, while the cell shows that the rule is learning. */
export function useCorrecting({ ruleId, record, slot, baseSeq }: ChosenCell, onDone: () => void): Correcting {
  const edit = useEdit();
  const { offerUndo } = useUndo();
  const place = { versionId: record.version.id, record: { start: record.span.start, end: record.span.end } };

  function finish(editing: Promise<MadeChange | undefined>): void {
    onDone();
    void editing.then(offerUndo);
  }

  return {
    correct: ({ values, texts }) =>
      finish(
        edit(
          CorrectCellDocument,
          { ...place, slotId: slot.id, values },
          {
            baseSeq,
            what: 'Correcting a cell',
            text: texts.join(' | ') || undefined,
            effects: [{ id: keyOf(record, slot.id), values: texts }],
          },
        ),
      ),
    reject: () =>
      finish(
        edit(
          RejectRecordDocument,
          { ...place, ruleId },
          { baseSeq, what: 'Dropping a row', effects: [{ id: keyOf(record), deleted: true, busy: true }] },
        ),
      ),
  };
}
