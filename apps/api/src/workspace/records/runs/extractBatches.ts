import { inBatches } from '../../../engine/collections.ts';
import type { Rule } from '../../../engine/extraction/index.ts';
import type { RunningJob } from '../../jobs/RunningJob.ts';
import { partOf } from '../../parts/doPart.ts';
import { shareParts } from '../../parts/shareParts.ts';
import type { RunTable } from '../storage/Dataset.ts';
import type { RunPage } from './pagesOfRun.ts';
import { extractTask, type Extracted } from './recordTasks.ts';

export const PAGES_AT_ONCE = 50;

export type ExtractedBatch = Extracted & { batch: RunPage[] };

export function batchPages<Page>(pages: Page[]): Page[][] {
  return inBatches(pages, PAGES_AT_ONCE);
}

/** Runs a rule on pages, and gives their rows in order, a batch at a time. */
export async function* extractBatches(
  job: RunningJob,
  rule: Rule,
  table: RunTable,
  pages: RunPage[],
): AsyncGenerator<ExtractedBatch> {
  const results = shareParts(job, batchPages(pages), (batch) => {
    const positions = new Map(batch.map(({ versionId, position }) => [versionId, position]));
    return partOf(extractTask, batch, { rule, positions, table });
  });
  for await (const { batch, output, faults } of results)
    yield { ...output, failures: [...output.failures, ...faults], batch };
}
