import type { RunningJob } from '../jobs/RunningJob.ts';
import { inferTree, lastSettings } from './inference/inferTree.ts';

/** After a crawl or an upload: infers the tree with the last settings, and calls each feature's `afterPages`. */
export async function afterImport(job: RunningJob): Promise<void> {
  await job.write(await inferTree(job, await lastSettings(job)));
  for (const { afterPages } of job.workspace.features) await afterPages?.(job);
}

declare module '../node/Workspace.ts' {
  interface Feature {
    /** A crawl or an upload has stored its pages and the tree. A crawl may still be storing images. Must be safe to repeat. */
    afterPages?(job: RunningJob): Promise<void>;
  }
}
