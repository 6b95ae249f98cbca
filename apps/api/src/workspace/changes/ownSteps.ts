import type { ChangeRow } from '../../database/rows.ts';

type OwnChange = Pick<ChangeRow, 'seq' | 'undoes'>;

export type Direction = 'undo' | 'redo';

/**
 * What someone can undo and redo, the next step last, from their own changes in order.
 * Both are done by undoing a change: to redo is to undo an undo. As in any editor, a new edit ends what could be redone.
 */
export function ownSteps(oldestFirst: OwnChange[]): Record<Direction, number[]> {
  const undo = new Set<number>();
  const redo = new Set<number>();
  for (const { seq, undoes } of oldestFirst) {
    if (undoes === null) redo.clear();
    const wasUndo = undoes !== null && !redo.delete(undoes);
    if (wasUndo) undo.delete(undoes);
    (wasUndo ? redo : undo).add(seq);
  }
  return { undo: [...undo], redo: [...redo] };
}
