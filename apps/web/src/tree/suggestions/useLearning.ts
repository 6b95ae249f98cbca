import { useEffect, useEffectEvent, useState } from 'react';
import { SuggestMovesDocument } from '../../generated/operations.ts';
import { useJobs } from '../../jobs/LiveJobs.tsx';
import { useRunJob } from '../../jobs/useRunJob.ts';
import { useProject } from '../../projects/ProjectContext.ts';
import { showError } from '../../shell/notices.tsx';

/** Corrections that come in a row are learned from together. */
const PAUSE_MS = 1000;

/** Has the server learn from any correction that it has not yet, whoever made it. Says whether it is doing so. */
export function useLearning(unlearnedSeq: number | null): boolean {
  const { id: projectId } = useProject();
  const runJob = useRunJob();
  const learning = useJobs().unfinished.some(({ kind }) => kind === 'SUGGEST_MOVES');
  // After a failure, it waits for another correction before it tries again.
  const [failedSeq, setFailedSeq] = useState<number | null>(null);

  const learn = useEffectEvent(() =>
    runJob(SuggestMovesDocument, { projectId }).catch((error: unknown) => {
      setFailedSeq(unlearnedSeq);
      showError(error);
    }),
  );
  useEffect(() => {
    if (learning || unlearnedSeq === null || unlearnedSeq === failedSeq) return;
    const timer = setTimeout(() => learn(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [learning, unlearnedSeq, failedSeq]);

  return learning;
}
