import { useState, type ReactNode } from 'react';
import { useEdit } from '../changes/useEdit.ts';
import { useUndo } from '../changes/useUndo.ts';
import {
  MoveTopicsDocument,
  PinTopicsDocument,
  RenameTopicDocument,
  UnpinTopicsDocument,
  type TopicNameFragment,
} from '../generated/operations.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { counted } from '../shell/wording.ts';
import { PagePicker } from '../site/PagePicker.tsx';
import { useRemovePages } from '../site/useRemovePages.ts';
import { nameOf } from './nameOf.ts';
import { RenameDialog } from './RenameDialog.tsx';

export interface TopicEdits {
  move: (pageIds: string[], parentPageId: string) => void;
  askWhereToMove: (topics: TopicNameFragment[]) => void;
  setPinned: (pageIds: string[], pinned: boolean) => void;
  askForName: (topic: TopicNameFragment) => void;
  remove: (pageIds: string[]) => void;
  /** The pages of this person's last move. */
  movedIds: string[] | undefined;
}

/** What can be done to topics, which is nothing for a viewer, and the dialogs that it needs on the screen. */
export function useTopicEdits(): { edits: TopicEdits | undefined; dialogs: ReactNode } {
  const { canEdit } = useProject();
  const edit = useEdit();
  const { offerUndo } = useUndo();
  const remove = useRemovePages();
  const [moving, askWhereToMove] = useState<TopicNameFragment[]>([]);
  const [naming, askForName] = useState<TopicNameFragment>();
  const [movedIds, setMovedIds] = useState<string[]>();

  async function move(pageIds: string[], parentPageId: string): Promise<void> {
    const change = await edit(MoveTopicsDocument, { pageIds, parentPageIds: [parentPageId] });
    if (!change) return;
    offerUndo(change);
    setMovedIds(pageIds);
  }

  async function setPinned(pageIds: string[], pinned: boolean): Promise<void> {
    const change = await edit(pinned ? PinTopicsDocument : UnpinTopicsDocument, { pageIds });
    if (change) offerUndo(change);
  }

  const [first, second] = moving;
  const dialogs = (
    <>
      {first && (
        <PagePicker
          title={`Move ${second ? counted(moving.length, 'page') : `“${nameOf(first)}”`} under…`}
          onClose={() => askWhereToMove([])}
          onPick={(parent) =>
            move(
              moving.map(({ id }) => id),
              parent.id,
            )
          }
        />
      )}
      <RenameDialog
        topic={naming}
        onClose={() => askForName(undefined)}
        onRename={(pageId, name) => edit(RenameTopicDocument, { pageId, name })}
      />
    </>
  );
  return {
    edits: canEdit ? { move, askWhereToMove, setPinned, askForName, remove, movedIds } : undefined,
    dialogs,
  };
}
