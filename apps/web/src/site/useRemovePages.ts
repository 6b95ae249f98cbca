import { useEdit } from '../changes/useEdit.ts';
import { useUndo } from '../changes/useUndo.ts';
import { RemovePagesDocument } from '../generated/operations.ts';

/** Removes pages and offers to undo it. Says whether they went. */
export function useRemovePages(): (pageIds: string[]) => Promise<boolean> {
  const edit = useEdit();
  const { offerUndo } = useUndo();
  return async (pageIds) => {
    const change = await edit(RemovePagesDocument, { pageIds });
    if (change) offerUndo(change);
    return change !== undefined;
  };
}
