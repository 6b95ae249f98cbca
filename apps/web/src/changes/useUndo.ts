import { codeOf, messageOf, seqOf } from '../api/errors.ts';
import { RedoDocument, UndoDocument } from '../generated/operations.ts';
import { useAddress } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { showError, showNotice } from '../shell/notices.tsx';
import { useLiveProject } from './LiveChanges.tsx';
import type { Direction, Step } from './Steps.ts';
import { useEdit, type EditOptions, type MadeChange } from './useEdit.ts';

interface Undoing {
  /** Undoes one of the person's own changes: by default, their latest in the rule or the tree on the screen. */
  undo: (seq?: number) => Promise<void>;
  /** The same for an undo. */
  redo: (seq?: number) => Promise<void>;
  /** Says what a change did, if it was made, beside a button that takes it back. `after` follows that, and a redo. */
  offerUndo: (change: MadeChange | undefined, after?: () => void) => void;
}

export function useUndo(): Undoing {
  const { id: projectId } = useProject();
  const { session, place } = useAddress();
  const live = useLiveProject();
  const edit = useEdit();

  /** A change that cannot be taken back is refused once. The next try goes on to the one before it. */
  function explain(error: unknown, goOn: (() => void) | undefined): void {
    const seq = seqOf(error);
    if (seq === undefined)
      return codeOf(error) === 'NOT_FOUND' ? showNotice(messageOf(error)) : showError(error);
    live.steps.overtaken.add(seq);
    showNotice(messageOf(error), goOn && { label: 'Skip it', onClick: goOn });
  }

  function takeBack(direction: Direction, named: number | undefined): Promise<MadeChange | undefined> {
    const isNext = named === undefined;
    const unanswered = isNext ? live.lastUnansweredIn(place) : undefined;
    const fits = (step: Step): boolean => (isNext ? !unanswered && step.place === place : step.seq === named);
    const goOn = (): unknown => (direction === 'undo' ? undo() : redo());

    return live.steps.take(direction, fits, (step) => {
      const seq = step?.seq ?? named;
      const next = { projectId, session, skippedSeqs: [...live.steps.overtaken] };
      const options: EditOptions = {
        what: direction === 'undo' ? 'Undoing a change' : 'Redoing a change',
        effects: step?.reverse,
        undoable: false,
        onRefusal: (error) => explain(error, isNext ? goOn : undefined),
      };
      if (seq !== undefined) return edit(UndoDocument, { projectId, seq }, options);
      if (direction === 'redo') return edit(RedoDocument, next, options);
      return edit(UndoDocument, next, { ...options, takesBack: unanswered });
    });
  }

  async function undo(seq?: number, after?: () => void): Promise<void> {
    const change = await takeBack('undo', seq);
    if (!change) return;
    after?.();
    showNotice(`Undone: you have now ${change.description}.`, {
      label: 'Redo',
      onClick: () => redo(change.seq, after),
    });
  }

  async function redo(seq?: number, after?: () => void): Promise<void> {
    const change = await takeBack('redo', seq);
    if (change) after?.();
    offerUndo(change, after);
  }

  function offerUndo(change: MadeChange | undefined, after?: () => void): void {
    if (change)
      showNotice(`You ${change.description}.`, { label: 'Undo', onClick: () => undo(change.seq, after) });
  }

  return { undo, redo, offerUndo };
}
