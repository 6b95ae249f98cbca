import type { RunningJob } from '../jobs/RunningJob.ts';
import { inferTree, lastSettings } from './inference/inferTree.ts';

/** For a job that has brought pages in: infers the tree as it was last inferred, and lets the other subjects act. */
export async function afterImport(job: RunningJob): Promise<void> {
  await job.write(await inferTree(job, await lastSettings(job)));
  for (const { afterPages } of job.workspace.features) await afterPages?.(job);
}

declare module '../node/Workspace.ts' {
  interface Feature {
    /** A crawl or an upload has stored its pages and the tree. A crawl may still be storing their images. It must bear repeating. */
    afterPages?(job: RunningJob): Promise<void>;
  }
}
