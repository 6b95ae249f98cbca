import { UndoDocument } from '../generated/operations.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { showNotice } from '../shell/notices.tsx';
import { useEdit } from './useEdit.ts';

interface Undoing {
  /** Undoes one of the person's own changes: by default, the latest. */
  undo: (seq?: number) => Promise<void>;
  /** Says what a change did, beside a button that takes it back. */
  offerUndo: (change: { seq: number; description: string }) => void;
}

export function useUndo(): Undoing {
  const { id: projectId } = useProject();
  const edit = useEdit();

  const offerUndo: Undoing['offerUndo'] = ({ seq, description }) =>
    showNotice(`You ${description}.`, { label: 'Undo', onClick: () => undo(seq) });

  async function undo(seq?: number): Promise<void> {
    const change = await edit(UndoDocument, { projectId, seq });
    if (!change) return;
    showNotice(`Undone: you have now ${change.description}.`, {
      label: 'Redo',
      onClick: () => redo(change.seq),
    });
  }

  async function redo(seqOfUndo: number): Promise<void> {
    const change = await edit(UndoDocument, { projectId, seq: seqOfUndo });
    if (change) offerUndo(change);
  }

  return { undo, offerUndo };
}
