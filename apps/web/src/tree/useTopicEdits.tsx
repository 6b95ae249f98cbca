import { useState, type ReactNode } from 'react';
import { useSeenSeq } from '../changes/LiveChanges.tsx';
import { useEdit } from '../changes/useEdit.ts';
import { useUndo } from '../changes/useUndo.ts';
import {
  InferHierarchyDocument,
  MoveTopicsDocument,
  PinTopicsDocument,
  RenameTopicDocument,
  UnpinTopicsDocument,
  type HierarchyFragment,
  type TopicNameFragment,
} from '../generated/operations.ts';
import { useRunJob } from '../jobs/useRunJob.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { useSidePanel } from '../projects/SidePanel.tsx';
import { showError } from '../shell/notices.tsx';
import { counted } from '../shell/wording.ts';
import { useRemovePages } from '../site/useRemovePages.ts';
import { commentedTopic, nameOf } from './nameOf.ts';
import type { ShownTopic } from './outline/withEffects.ts';
import { RenameDialog } from './RenameDialog.tsx';
import { TopicPicker } from './TopicPicker.tsx';

export interface Move {
  pageIds: string[];
  parentPageId: string;
  /** That of the first of them among its siblings. */
  position: number;
}

export interface TopicEdits {
  /** `baseSeq` is the last change that the person had seen when they began, if that was before now. */
  move: (topics: ShownTopic[], parentPageId: string, baseSeq?: number) => void;
  askWhereToMove: (topics: ShownTopic[]) => void;
  setPinned: (pageIds: string[], pinned: boolean) => void;
  askForName: (topic: ShownTopic) => void;
  remove: (pageIds: string[]) => void;
  /** Builds the tree again, from this topic down. */
  putOnTop: (pageId: string) => void;
  comment: (topic: TopicNameFragment) => void;
  lastMove: Move | undefined;
  begun: Begun | undefined;
}

/** An edit whose dialog is open. */
interface Begun {
  doing: 'moving' | 'renaming';
  topics: ShownTopic[];
  baseSeq: number;
}

/** What can be done to topics, which is nothing for a viewer, and the dialogs that it needs on the screen. */
export function useTopicEdits({ method, lambda, gamma }: HierarchyFragment): {
  edits: TopicEdits | undefined;
  dialogs: ReactNode;
} {
  const { id: projectId, canEdit } = useProject();
  const runJob = useRunJob();
  const edit = useEdit();
  const seenSeq = useSeenSeq();
  const { offerUndo } = useUndo();
  const remove = useRemovePages();
  const { showSide } = useSidePanel();
  const [begun, setBegun] = useState<Begun>();
  const [lastMove, setLastMove] = useState<Move>();

  const edits: TopicEdits = {
    move(topics, parentPageId, baseSeq) {
      const pageIds = topics.map(({ id }) => id);
      const effects = pageIds.map((id) => ({ id, parentId: parentPageId, pinned: true }));
      const reverse = topics.map(({ id, parentId, pinned }) => ({ id, parentId, pinned }));
      const options = { baseSeq, effects, reverse, what: `Moving ${inWords(topics)}` };
      void edit(MoveTopicsDocument, { pageIds, parentPageIds: [parentPageId] }, options).then(offerUndo);
      setLastMove({ pageIds, parentPageId, position: topics[0]?.position ?? 0 });
    },
    setPinned(pageIds, pinned) {
      const what = `${pinned ? 'Pinning' : 'Unpinning'} ${counted(pageIds.length, 'page')}`;
      const options = { what, effects: pageIds.map((id) => ({ id, pinned })) };
      void edit(pinned ? PinTopicsDocument : UnpinTopicsDocument, { pageIds }, options).then(offerUndo);
    },
    askWhereToMove: (topics) => setBegun({ doing: 'moving', topics, baseSeq: seenSeq() }),
    askForName: (topic) => setBegun({ doing: 'renaming', topics: [topic], baseSeq: seenSeq() }),
    remove,
    putOnTop: (rootPageId) =>
      void runJob(InferHierarchyDocument, { projectId, method, lambda, gamma, rootPageId }).catch(showError),
    comment: (topic) => showSide({ shows: 'comments', on: commentedTopic(topic) }),
    lastMove,
    begun,
  };

  function rename(topic: TopicNameFragment, name: string | null): void {
    const what = `Renaming ${inWords([topic])} to ${inWords([{ ...topic, name }])}`;
    const options = {
      baseSeq: begun?.baseSeq,
      what,
      effects: [{ id: topic.id, name }],
      reverse: [{ id: topic.id, name: topic.name }],
    };
    void edit(RenameTopicDocument, { pageId: topic.id, name }, options);
  }

  const close = (): void => setBegun(undefined);
  const dialogs = (
    <>
      {begun?.doing === 'moving' && (
        <TopicPicker
          title={`Move ${inWords(begun.topics)} under…`}
          onClose={close}
          onPick={(parent) => edits.move(begun.topics, parent.id, begun.baseSeq)}
        />
      )}
      <RenameDialog
        topic={begun?.doing === 'renaming' ? begun.topics[0] : undefined}
        onClose={close}
        onRename={rename}
      />
    </>
  );
  return { edits: canEdit ? edits : undefined, dialogs };
}

function inWords(topics: TopicNameFragment[]): string {
  const [first, second] = topics;
  return first && !second ? `“${nameOf(first)}”` : counted(topics.length, 'page');
}
