import { availableParallelism } from 'node:os';
import { InputError } from '../../engine/InputError.ts';
import type { RawPage } from '../../sources/RawPage.ts';
import type { Reporter } from '../output/Reporter.ts';
import { attempt, type Outcome, type PageTask } from './PageTask.ts';

/**
 * A new thread spends about half a second of CPU time loading and compiling the engine. So work starts on
 * this thread, and another is started only for each share of this size that remains.
 */
const SECONDS_WORTH_A_THREAD = 2;
const REVIEW_INTERVAL_MS = 250;

export interface PageSource {
  pages: AsyncGenerator<RawPage>;
  /** How much of them has been read, from 0 to 1, if that is known. */
  inputs: { readonly share?: number };
  reporter: Reporter;
}

/** The task's result for each page, in order. A page that fails is reported, and the others go on. */
export async function* mapPages<Setting, Result>(
  source: PageSource,
  task: PageTask<Setting, Result>,
  setting: Setting,
): AsyncGenerator<Result> {
  let isEmpty = true;
  for await (const outcome of outcomesOf(source, task, setting)) {
    if ('fault' in outcome) {
      source.reporter.leaveOut(outcome.fault);
    } else {
      isEmpty = false;
      yield outcome.result;
    }
  }
  if (isEmpty) throw noPages();
}

export function noPages(): InputError {
  return new InputError('The input holds no page that can be read.');
}

/** One outcome for each page, in order. */
export async function* outcomesOf<Setting, Result>(
  { pages, inputs }: Omit<PageSource, 'reporter'>,
  task: PageTask<Setting, Result>,
  setting: Setting,
): AsyncGenerator<Outcome<Result>> {
  const start = process.cpuUsage();
  let nextReview = 0;
  for await (const raw of pages) {
    yield await attempt(raw, (page) => task.run(page, setting));

    if (performance.now() < nextReview) continue;
    nextReview = performance.now() + REVIEW_INTERVAL_MS;
    const threads = threadsWorthStarting(process.cpuUsage(start).user / 1e6, inputs.share);
    if (threads < 2) continue;
    const { runOnThreads } = await import('./runOnThreads.ts');
    return yield* runOnThreads<Result>(pages, { moduleUrl: task.moduleUrl, setting }, threads);
  }
}

/** `share` is how much of the input took `spentSeconds` of CPU time, if that is known. */
function threadsWorthStarting(spentSeconds: number, share?: number): number {
  if (spentSeconds < SECONDS_WORTH_A_THREAD) return 0;
  const remainingSeconds = share === undefined ? Infinity : spentSeconds / share - spentSeconds;
  return Math.min(availableParallelism(), Math.floor(remainingSeconds / SECONDS_WORTH_A_THREAD));
}
