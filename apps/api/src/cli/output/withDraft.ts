import { rmSync } from 'node:fs';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Removes what is left at `path` when `work` has ended, or when the process is told to stop. */
export async function withDraft(path: string, work: () => Promise<void>): Promise<void> {
  const discard = (): void => rmSync(path, { force: true, recursive: true });
  const stop = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  try {
    await work();
  } finally {
    discard();
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}
