import { useRouter } from 'next/navigation';
import { codeOf, messageOf } from '../api/errors.ts';
import { UndoDocument } from '../generated/operations.ts';
import { addressOf } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { showError, showNotice } from '../shell/notices.tsx';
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
  const router = useRouter();

  const offerUndo: Undoing['offerUndo'] = ({ seq, description }) =>
    showNotice(`You ${description}.`, { label: 'Undo', onClick: () => undo(seq) });

  /** Asking again would meet the same refusal, but any earlier change can be undone from the list of them. */
  function explain(refusal: unknown): void {
    if (codeOf(refusal) !== 'CONFLICT') return showError(refusal);
    showNotice(messageOf(refusal), {
      label: 'Undo another change',
      onClick: () => router.push(addressOf('overview', projectId)),
    });
  }

  async function undo(seq?: number): Promise<void> {
    const change = await edit(UndoDocument, { projectId, seq }, explain);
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
