import { z } from 'zod';
import type { JobHandler } from '../../jobs/JobHandler.ts';
import { compareTask } from '../inference/inferTasks.ts';
import { lastSettings, prepareInference } from '../inference/inferTree.ts';

/** Infers the tree by each method, and keeps their parents beside the project's tree, which stays as it is. */
export const compareJob: JobHandler = {
  kind: 'COMPARE_METHODS',
  lane: 'processing',
  input: z.object({}),
  async run(job) {
    const { input } = await prepareInference(job, await lastSettings(job));
    const batches = await job.compute(compareTask, input);
    await job.finish()(async (transaction) => {
      await transaction.comparison.deleteMany({ where: { page: { projectId: job.projectId } } });
      for (const rows of batches) {
        await transaction.$executeRaw`
          INSERT INTO "Comparison" ("pageId", "parentIds")
          SELECT * FROM jsonb_to_recordset(${rows}::jsonb) AS comparison ("pageId" uuid, "parentIds" uuid[])`;
      }
    });
  },
};
