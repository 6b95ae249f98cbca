import { useThrottledValue } from '@mantine/hooks';
import { useEffect, useEffectEvent, useState } from 'react';
import { useRequests } from '../../api/useRequests.ts';
import { useChanges, useRevision, useSeenSeq } from '../../changes/LiveChanges.tsx';
import { isUndone } from '../../changes/LiveProject.ts';
import { useEdit, type MadeChange } from '../../changes/useEdit.ts';
import { useUndo } from '../../changes/useUndo.ts';
import {
  ClaimReviewDocument,
  MoveTopicsDocument,
  ReleaseReviewDocument,
  type TopicDetailsFragment,
} from '../../generated/operations.ts';
import { useProject } from '../../projects/ProjectContext.ts';
import { nameOf } from '../nameOf.ts';

/** A third of the time for which the server keeps a claim. */
const RENEW_MS = 60_000;
const FRESHEN_MS = 2000;

/** A topic as the person was shown it. An answer is about this, whatever the screen shows by then. */
export interface Asked {
  topic: TopicDetailsFragment;
  /** The last change that it is known to reflect. */
  baseSeq: number;
}

export interface Reviewing {
  /** Undefined until the first has come, and null when none is left. */
  asked: Asked | null | undefined;
  error: unknown;
  /** The topic on the screen has been dealt with, and the next is on its way. */
  busy: boolean;
  /** The changes made here that have not been undone, oldest first. */
  decisions: MadeChange[];
  skippedCount: number;
  decide: (asked: Asked, parentPageId: string) => Promise<void>;
  skip: () => void;
  /** Takes the last decision back, which returns its page to the queue. */
  undoLast: () => void;
}

/** Holds one topic at a time, which no other reviewer is given, until the person leaves. */
export function useReview(): Reviewing {
  const { id: projectId } = useProject();
  const { mutate } = useRequests();
  const edit = useEdit();
  const { undo } = useUndo();
  // One's own decision brings the next topic at once. Others' edits only freshen the one on the screen.
  const revision = useThrottledValue(useRevision('tree'), FRESHEN_MS);
  const seenSeq = useSeenSeq();
  const [skippedPageIds, setSkippedPageIds] = useState<string[]>([]);
  const [made, setMade] = useState<MadeChange[]>([]);
  const undone = useChanges((known) => made.map(({ seq }) => Number(isUndone(known, seq))).join(''));
  const decisions = made.filter((_, index) => undone[index] === '0');
  const undoneCount = made.length - decisions.length;
  // A turn ends with each answer, whatever came of it. The screen is busy until a topic has come for the next.
  const [turn, setTurn] = useState(0);
  const [deciding, setDeciding] = useState(false);
  const [held, setHeld] = useState<Pick<Reviewing, 'asked' | 'error'> & { turn?: number }>({
    asked: undefined,
    error: undefined,
  });
  const { asked, error } = held;

  // If this is lost, the claim lapses by itself. After an undo, it lets the page that came back be asked first.
  useEffect(
    () => () => void mutate(ReleaseReviewDocument, { projectId }).catch(() => {}),
    [mutate, projectId, undoneCount],
  );

  const claim = useEffectEvent(() => {
    const baseSeq = seenSeq();
    return mutate(ClaimReviewDocument, { projectId, skippedPageIds }).then(
      ({ topic }) => setHeld({ asked: topic && { topic, baseSeq }, error: undefined, turn }),
      (error: unknown) => setHeld({ asked: undefined, error }),
    );
  });
  useEffect(() => {
    void claim();
    const timer = setInterval(() => claim(), RENEW_MS);
    return () => clearInterval(timer);
  }, [revision, turn, undoneCount]);

  const busy = deciding || held.turn !== turn;
  return {
    asked,
    error,
    busy,
    decisions,
    skippedCount: skippedPageIds.length,
    async decide({ topic, baseSeq }, parentId) {
      if (busy) return;
      setDeciding(true);
      const change = await edit(
        MoveTopicsDocument,
        { pageIds: [topic.id], parentPageIds: [parentId] },
        { baseSeq, what: `Placing “${nameOf(topic)}”`, effects: [{ id: topic.id, parentId, pinned: true }] },
      );
      if (change) setMade((before) => [...before, change]);
      setDeciding(false);
      setTurn((before) => before + 1);
    },
    undoLast: () => void undo(decisions.at(-1)?.seq),
    skip() {
      if (busy || !asked) return;
      setSkippedPageIds([...skippedPageIds, asked.topic.id]);
      setTurn(turn + 1);
    },
  };
}
