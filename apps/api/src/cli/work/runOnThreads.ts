import { pMapIterable } from 'p-map';
import { Piscina } from 'piscina';
import type { RawPage } from '../../sources/RawPage.ts';
import type { Outcome } from './PageTask.ts';

/** Enough work that the cost of a message is lost in it, and little enough to keep memory flat. */
const BATCH_BYTES = 2_000_000;
const BATCH_PAGES = 200;

/** One batch at work on each thread, and the next ready. */
const BATCHES_A_THREAD = 2;

/** Runs a task on worker threads, and gives the outcomes in the pages' order. */
export async function* runOnThreads<Result>(
  pages: AsyncIterable<RawPage>,
  workerData: { moduleUrl: string; setting: unknown },
  threads: number,
): AsyncGenerator<Outcome<Result>> {
  const pool = new Piscina<RawPage[], Outcome<Result>[]>({
    filename: new URL('thread.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: BATCHES_A_THREAD,
    workerData,
  });
  try {
    const concurrency = threads * BATCHES_A_THREAD;
    for await (const outcomes of pMapIterable(batchesOf(pages), (batch) => pool.run(batch), { concurrency }))
      yield* outcomes;
  } finally {
    await pool.destroy();
  }
}

async function* batchesOf(pages: AsyncIterable<RawPage>): AsyncGenerator<RawPage[]> {
  let batch: RawPage[] = [];
  let bytes = 0;
  for await (const page of pages) {
    bytes += 'bytes' in page ? page.bytes.length : 0;
    if (batch.push(page) < BATCH_PAGES && bytes < BATCH_BYTES) continue;
    yield batch;
    batch = [];
    bytes = 0;
  }
  if (batch.length > 0) yield batch;
}
