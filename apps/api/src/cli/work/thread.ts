import { workerData } from 'piscina';
import type { RawPage } from '../../sources/RawPage.ts';
import { attempt, type Outcome, type PageTask } from './PageTask.ts';

const { default: task }: { default: PageTask<unknown, unknown> } = await import(workerData.moduleUrl);

export default async function runBatch(batch: RawPage[]): Promise<Outcome<unknown>[]> {
  const outcomes = [];
  for (const raw of batch) outcomes.push(await attempt(raw, (page) => task.run(page, workerData.setting)));
  return outcomes;
}
