import { inBatches } from '../../../engine/collections.ts';
import type { Rule } from '../../../engine/extraction/index.ts';
import type { RunningJob } from '../../jobs/RunningJob.ts';
import { stepOf } from '../../steps/doStep.ts';
import { StepDealer } from '../../steps/StepDealer.ts';
import type { RunTable } from '../storage/Dataset.ts';
import type { RunPage } from './pagesOfRun.ts';
import { extractTask, type Extracted, type Joining } from './recordTasks.ts';

const PAGES_AT_ONCE = 50;

export function batchPages<Page>(pages: Page[]): Page[][] {
  return inBatches(pages, PAGES_AT_ONCE);
}

/** Runs a rule on batches of pages, and gives their rows in order. */
export async function* extractBatches(
  job: RunningJob,
  rule: Rule,
  table: RunTable,
  batches: RunPage[][],
  joiningOf?: (batch: number) => Promise<Joining>,
): AsyncGenerator<Extracted & { batch: RunPage[] }> {
  const dealer = await StepDealer.for(job, batches.length);
  yield* dealer.map(batches, async (batch, index) => {
    const joining = await joiningOf?.(index);
    const positions = new Map(batch.map(({ versionId, position }) => [versionId, position]));
    const input = { rule, positions, table, joining };
    const { output, faults } = await dealer.do(stepOf(extractTask, batch, input));
    return { ...output, failures: [...output.failures, ...faults], batch };
  });
}
