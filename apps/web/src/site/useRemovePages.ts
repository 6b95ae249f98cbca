import { useEdit } from '../changes/useEdit.ts';
import { useUndo } from '../changes/useUndo.ts';
import { RemovePagesDocument, RestorePagesDocument } from '../generated/operations.ts';
import { counted } from '../shell/wording.ts';

/** Removes pages, or restores them, and offers to undo it. Says whether that was done. */
export function useRemovePages(): (pageIds: string[], removed?: boolean) => Promise<boolean> {
  const edit = useEdit();
  const { offerUndo } = useUndo();
  return async (pageIds, removed = true) => {
    const what = `${removed ? 'Removing' : 'Restoring'} ${counted(pageIds.length, 'page')}`;
    const change = await edit(removed ? RemovePagesDocument : RestorePagesDocument, { pageIds }, { what });
    offerUndo(change);
    return change !== undefined;
  };
}
