import type { PageFailure } from '../jobs/RunningJob.ts';
import { TaskFault } from '../threads/EngineThreads.ts';

export interface PartialResult<Output> {
  output: Output;
  /** The pages that hung or crashed their thread, and were left out. */
  faults: PageFailure[];
}

/** Runs a task on pages. If it hangs or crashes, each page is tried by itself, and the task is run on the sound ones. */
export async function withoutFaultyPages<Page extends { url: string }, Output>(
  pages: Page[],
  run: (pages: Page[], timeMultiple?: number) => Promise<Output>,
): Promise<PartialResult<Output>> {
  try {
    return { output: await run(pages), faults: [] };
  } catch (error) {
    if (!(error instanceof TaskFault)) throw error;
  }

  const sound: Page[] = [];
  const faults: PageFailure[] = [];
  for (const page of pages) {
    try {
      await run([page], 1);
      sound.push(page);
    } catch (error) {
      // When most pages fail, they are not at fault, and a run without them must not replace a good one.
      if (!(error instanceof TaskFault) || faults.length >= pages.length / 2) throw error;
      faults.push({ url: page.url, cause: error.message });
    }
  }
  return { output: await run(sound, sound.length + 1), faults };
}
