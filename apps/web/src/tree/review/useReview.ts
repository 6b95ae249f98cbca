import { useThrottledValue } from '@mantine/hooks';
import { useEffect, useEffectEvent, useState } from 'react';
import { useRequests } from '../../api/useRequests.ts';
import { useRevision } from '../../changes/LiveChanges.tsx';
import { useEdit } from '../../changes/useEdit.ts';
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

export interface Reviewing {
  /** Undefined until the first has come, and null when none is left. */
  topic: TopicDetailsFragment | null | undefined;
  error: unknown;
  /** The topic on the screen has been dealt with, and the next is on its way. */
  busy: boolean;
  /** The changes made here, oldest first. */
  decisions: { seq: number; description: string }[];
  skippedCount: number;
  decide: (parentPageId: string) => Promise<void>;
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
  const [held, setHeld] = useState<Pick<Reviewing, 'topic' | 'error'>>({
    topic: undefined,
    error: undefined,
  });
  const [skippedPageIds, setSkippedPageIds] = useState<string[]>([]);
  const [decisions, setDecisions] = useState<Reviewing['decisions']>([]);
  const [dealtWithId, setDealtWithId] = useState<string>();
  const { topic } = held;

  const claim = useEffectEvent(() =>
    mutate(ClaimReviewDocument, { projectId, skippedPageIds }).then(
      ({ topic: next }) => {
        setHeld({ topic: next, error: undefined });
        setDealtWithId((id) => (id === next?.id ? id : undefined));
      },
      (error: unknown) => setHeld({ topic: undefined, error }),
    ),
  );
  useEffect(() => {
    void claim();
    const timer = setInterval(() => claim(), RENEW_MS);
    return () => clearInterval(timer);
  }, [revision, skippedPageIds, decisions]);
  // If this is lost, the claim lapses by itself.
  useEffect(
    () => () => void mutate(ReleaseReviewDocument, { projectId }).catch(() => {}),
    [mutate, projectId],
  );

  const busy = !topic || topic.id === dealtWithId;
  return {
    ...held,
    busy,
    decisions,
    skippedCount: skippedPageIds.length,
    async decide(parentPageId) {
      if (busy) return;
      setDealtWithId(topic.id);
      const change = await edit(
        MoveTopicsDocument,
        { pageIds: [topic.id], parentPageIds: [parentPageId] },
        { what: `Placing “${nameOf(topic)}”` },
      );
      if (change) setDecisions((before) => [...before, change]);
      else setDealtWithId(undefined);
    },
    undoLast() {
      void undo(decisions.at(-1)?.seq);
      setDecisions(decisions.slice(0, -1));
    },
    skip() {
      if (busy) return;
      setDealtWithId(topic.id);
      setSkippedPageIds([...skippedPageIds, topic.id]);
    },
  };
}
