/** Does the work after each pause. A pause begins only when the work has ended, so slow work never piles up. */
export function repeatWithPauses(pauseMs: number, work: () => Promise<void>): () => void {
  let stopped = false;
  const timer = setTimeout(async () => {
    await work();
    if (!stopped) timer.refresh();
  }, pauseMs);
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
