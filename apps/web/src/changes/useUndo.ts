import { UndoDocument } from '../generated/operations.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { showNotice } from '../shell/notices.tsx';
import { useEdit } from './useEdit.ts';

interface Undoing {
  /** Undoes one of the person's own changes: by default, the latest. */
  undo: (seq?: number) => Promise<void>;
  /** Says what a change did, beside a button that takes it back. */
  offerUndo: (change: { seq: number; description: string }, label?: string) => void;
}

export function useUndo(): Undoing {
  const { id: projectId } = useProject();
  const edit = useEdit();

  const offerUndo: Undoing['offerUndo'] = ({ seq, description }, label = 'Undo') =>
    showNotice(`You ${description}.`, {
      label,
      onClick: () => undo(seq, label === 'Undo' ? 'Redo' : 'Undo'),
    });

  async function undo(seq?: number, wayBack = 'Redo'): Promise<void> {
    const change = await edit(UndoDocument, { projectId, seq });
    if (change) offerUndo(change, wayBack);
  }

  return { undo, offerUndo };
}
