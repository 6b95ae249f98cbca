import type { TrainingRecordFragment } from '../generated/operations.ts';

type Cell = Omit<TrainingRecordFragment['cells'][number], '__typename' | 'slotId'>;

/** Slots and records are read apart, so for a moment after a drill down a record lacks the new cells. */
export function cellOf({ cells }: TrainingRecordFragment, slotId: string): Cell {
  return (
    cells.find((cell) => cell.slotId === slotId) ?? { values: [], spans: [], confidence: 1, corrected: false }
  );
}
