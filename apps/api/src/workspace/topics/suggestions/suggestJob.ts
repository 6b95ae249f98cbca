import { z } from 'zod';
import { counted } from '../../../engine/counted.ts';
import type { JobHandler } from '../../jobs/JobHandler.ts';
import { suggestTask } from '../inference/inferTasks.ts';
import { lastSettings, prepareInference } from '../inference/inferTree.ts';
import { storeSuggestions } from './storeSuggestions.ts';

/** Infers the tree with the corrections that it has now, and notes which other pages would follow them. None is moved. */
export const suggestJob: JobHandler = {
  kind: 'SUGGEST_MOVES',
  lane: 'processing',
  input: z.object({}),
  async run(job) {
    const { projectId } = job;
    const { input, seq } = await prepareInference(job, await lastSettings(job));
    const parents = await job.compute(suggestTask, input);
    const topics = await job.workspace.prisma.$queryRaw<{ pageId: string; parentId: string | null }[]>`
      SELECT "pageId", "parentId" FROM "Topic"
      WHERE "projectId" = ${projectId}::uuid AND listed AND "correctedParentId" IS NULL`;
    const moves = topics.flatMap(({ pageId, parentId }) => {
      const suggestedId = parents.get(pageId);
      return suggestedId && suggestedId !== parentId ? [{ pageId, suggestedId }] : [];
    });

    await job.finish(`Suggested ${counted(moves.length, 'move')}.`)(async (transaction) => {
      // Each correction starts such a job, so finished ones are deleted, or they would fill the project's list of jobs.
      await transaction.job.deleteMany({ where: { projectId, kind: suggestJob.kind, state: 'DONE' } });
      // The tree may have been inferred meanwhile, from later corrections than these.
      const { count } = await transaction.hierarchy.updateMany({
        where: { projectId, learnedSeq: { lte: seq }, method: input.method },
        data: { learnedSeq: seq },
      });
      if (count > 0) await storeSuggestions(transaction, projectId, moves);
    });
  },
};
