import type { OnProgress } from '../Progress.ts';

/** Often enough for a smooth bar, and seldom enough to cost nothing. */
const REPORTS_PER_STAGE = 50;

/** Starts a stage, and gives the function to call after each of its `total` steps. */
export function progressCounter(stage: string, total: number, onProgress?: OnProgress): () => void {
  const interval = Math.ceil(total / REPORTS_PER_STAGE);
  let done = 0;
  onProgress?.({ stage, done, total });
  return () => {
    done++;
    if (done % interval === 0 || done === total) onProgress?.({ stage, done, total });
  };
}
