import { z } from 'zod';
import type { Transaction } from '../../database/openDatabase.ts';
import { HIERARCHY_METHODS } from '../../engine/hierarchy/index.ts';
import { InputError } from '../../engine/InputError.ts';
import { appendChange } from '../changes/changeLog.ts';
import type { ChangeKind } from '../changes/Edit.ts';
import type { JobHandler } from '../jobs/JobHandler.ts';
import type { RunningJob } from '../jobs/RunningJob.ts';
import { loadSummaries } from './loadSummaries.ts';
import { settleTree } from './settleTree.ts';

const METHOD = z.enum(HIERARCHY_METHODS);
const WEIGHT = z
  .number()
  .nullish()
  .transform((weight) => weight ?? undefined);
const SETTINGS = z.object({
  method: METHOD,
  lambda: WEIGHT,
  gamma: WEIGHT,
  rootPageId: z.string().nullish(),
});

type Settings = z.input<typeof SETTINGS>;

export const hierarchyInferred: ChangeKind<{ method: z.infer<typeof METHOD> }> = {
  name: 'hierarchyInferred',
  state: z.object({ method: METHOD }),
  describe: () => ({ type: 'HierarchyInferred', description: 'inferred the tree' }),
};

export const inferJob: JobHandler<Settings> = {
  kind: 'INFER_HIERARCHY',
  input: SETTINGS,
  async run(job, settings) {
    const store = await inferTree(job, settings);
    await job.finish()(store);
  },
};

/** Ends a job that has brought pages in, by inferring the tree in the way that it was last inferred. */
export async function finishWithTree(job: RunningJob, summary: string): Promise<void> {
  const last = await job.workspace.prisma.hierarchy.findUnique({ where: { projectId: job.projectId } });
  const store = await inferTree(job, SETTINGS.parse(last ?? { method: 'auto' }));
  await job.finish(summary)(store);
}

/** Infers a project's tree, and answers with the write that stores it. */
export async function inferTree(
  job: RunningJob,
  settings: Settings,
): Promise<(transaction: Transaction) => Promise<void>> {
  const { projectId } = job;
  const { rootPageId, method, lambda, gamma } = SETTINGS.parse(settings);
  const project = await job.workspace.prisma.project.findUniqueOrThrow({ where: { id: projectId } });
  const rootId = rootPageId ?? project.rootPageId;
  if (!rootId) throw new InputError('This project has no pages yet. Crawl a site, or upload saved pages.');
  await checkRoot(job.workspace.prisma, rootId);
  const inferred = await job.compute('infer', {
    pages: await loadSummaries(job),
    rootId,
    method,
    lambda,
    gamma,
  });

  return async (transaction) => {
    await checkRoot(transaction, rootId);
    const hierarchy = { method, lambda: lambda ?? null, gamma: gamma ?? null };
    await transaction.project.update({
      where: { id: projectId },
      data: { rootPageId: rootId, hierarchy: { upsert: { create: hierarchy, update: hierarchy } } },
    });
    await settleTree(transaction, projectId, inferred);
    await appendChange(transaction, job, hierarchyInferred, { after: { method } });
  };
}

async function checkRoot(prisma: Transaction, id: string): Promise<void> {
  const { removed, topic } = await prisma.page.findUniqueOrThrow({ where: { id }, include: { topic: true } });
  if (removed) throw new InputError('A removed page cannot be the top of the tree.');
  if (topic?.correctedParentId)
    throw new InputError('A page that someone has moved cannot be the top of the tree.');
}
