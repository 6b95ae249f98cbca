import { useState } from 'react';
import { useEdit } from '../changes/useEdit.ts';
import { useUndo } from '../changes/useUndo.ts';
import {
  CorrectCellDocument,
  RejectRecordDocument,
  type SlotFragment,
  type TrainingRecordFragment,
  type ValueInput,
} from '../generated/operations.ts';

/** The cell that someone has clicked, to put it right. */
export interface ChosenCell {
  ruleId: string;
  record: TrainingRecordFragment;
  slot: SlotFragment;
}

interface Correcting {
  /** No values says that the record has none. */
  correct: (values: ValueInput[]) => void;
  reject: () => void;
  pending: boolean;
}

/** Teaches a rule about one cell. After a refusal the cell stays chosen, for another try. */
export function useCorrecting({ ruleId, record, slot }: ChosenCell, onDone: () => void): Correcting {
  const edit = useEdit();
  const { offerUndo } = useUndo();
  const [pending, setPending] = useState(false);
  const place = { versionId: record.version.id, record: { start: record.span.start, end: record.span.end } };

  async function finish(editing: Promise<{ seq: number; description: string } | undefined>): Promise<void> {
    setPending(true);
    const change = await editing;
    setPending(false);
    if (!change) return;
    offerUndo(change);
    onDone();
  }

  return {
    correct: (values) => finish(edit(CorrectCellDocument, { ...place, slotId: slot.id, values })),
    reject: () => finish(edit(RejectRecordDocument, { ...place, ruleId })),
    pending,
  };
}
