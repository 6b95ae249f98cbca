import { availableParallelism } from 'node:os';
import { InputError } from '../../engine/InputError.ts';
import type { RawPage } from '../../sources/RawPage.ts';
import type { Inputs } from '../input/Inputs.ts';
import type { Reporter } from '../output/Reporter.ts';
import { attempt, type Outcome, type PageTask } from './PageTask.ts';

/**
 * A new thread spends about half a second of CPU time loading and compiling the engine. So work starts on
 * this thread, and another is started only for each share of this size that remains.
 */
const SECONDS_WORTH_A_THREAD = 2;

export interface PageSource {
  pages: AsyncGenerator<RawPage>;
  inputs: Inputs;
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

async function* outcomesOf<Setting, Result>(
  { pages, inputs }: PageSource,
  task: PageTask<Setting, Result>,
  setting: Setting,
): AsyncGenerator<Outcome<Result>> {
  const cores = availableParallelism();
  const start = process.cpuUsage();
  for await (const raw of pages) {
    yield await attempt(raw, (page) => task.run(page, setting));

    const spent = process.cpuUsage(start).user / 1e6;
    if (spent < SECONDS_WORTH_A_THREAD) continue;
    const remaining = inputs.share === undefined ? Infinity : spent / inputs.share - spent;
    const threads = Math.min(cores, Math.floor(remaining / SECONDS_WORTH_A_THREAD));
    if (threads < 2) continue;
    const { runOnThreads } = await import('./runOnThreads.ts');
    return yield* runOnThreads<Result>(pages, { moduleUrl: task.moduleUrl, setting }, threads);
  }
}
