import { z } from 'zod';
import type { Transaction } from '../../../database/openDatabase.ts';
import { HIERARCHY_METHODS } from '../../../engine/hierarchy/index.ts';
import { InputError } from '../../../engine/InputError.ts';
import { appendChange } from '../../changes/changeLog.ts';
import type { ChangeKind } from '../../changes/Edit.ts';
import type { JobHandler } from '../../jobs/JobHandler.ts';
import type { RunningJob } from '../../jobs/RunningJob.ts';
import { updateTopics } from '../updateTopics.ts';
import { storeSuggestions } from '../suggestions/storeSuggestions.ts';
import { TREE, rememberInference } from '../treeSnapshots.ts';
import { inferTask, type InferenceInput } from './inferTasks.ts';
import { loadSummaries } from './loadSummaries.ts';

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
  session: () => TREE,
  state: z.object({ method: METHOD }),
  describe: () => ({ type: 'HierarchyInferred', description: 'built the tree' }),
};

export const inferJob: JobHandler<Settings> = {
  kind: 'INFER_HIERARCHY',
  lane: 'processing',
  input: SETTINGS,
  async run(job, settings) {
    const store = await inferTree(job, settings);
    await job.finish()(store);
  },
};

/** The way that a project's tree was last inferred. */
export async function lastSettings({ workspace, projectId }: RunningJob): Promise<Settings> {
  const last = await workspace.prisma.hierarchy.findUnique({ where: { projectId } });
  return SETTINGS.parse(last ?? { method: 'auto' });
}

/** What the engine is given, and a change up to which that holds every correction. */
export async function prepareInference(
  job: RunningJob,
  settings: Settings,
): Promise<{ input: InferenceInput; seq: number }> {
  const { rootPageId, ...method } = SETTINGS.parse(settings);
  const project = await job.workspace.prisma.project.findUniqueOrThrow({ where: { id: job.projectId } });
  const rootId = rootPageId ?? project.rootPageId;
  if (!rootId) throw new InputError('This project has no pages yet. Crawl a site, or upload saved pages.');
  await checkRoot(job.workspace.prisma, rootId);
  return { input: { site: await loadSummaries(job, rootId), ...method }, seq: project.seq };
}

/** Infers a project's tree, and answers with the write that stores it. */
export async function inferTree(
  job: RunningJob,
  settings: Settings,
): Promise<(transaction: Transaction) => Promise<void>> {
  const { projectId } = job;
  const { input, seq } = await prepareInference(job, settings);
  const { inferred, evidence } = await job.compute(inferTask, input);
  const { method, lambda = null, gamma = null } = input;
  const { rootId } = input.site;
  job.report({ stage: 'Storing the tree', done: 0 });

  return async (transaction) => {
    await checkRoot(transaction, rootId);
    await rememberInference(transaction, projectId);
    const hierarchy = { method, lambda, gamma, learnedSeq: seq };
    await transaction.project.update({
      where: { id: projectId },
      data: { rootPageId: rootId, hierarchy: { upsert: { create: hierarchy, update: hierarchy } } },
    });
    await storeSuggestions(transaction, projectId, []);
    await updateTopics(transaction, projectId, inferred);
    for (const rows of evidence) await storeEvidence(transaction, rows);
    await appendChange(transaction, job, hierarchyInferred, { after: { method } });
  };
}

async function storeEvidence(transaction: Transaction, rows: string): Promise<void> {
  await transaction.$executeRaw`
    INSERT INTO "Evidence" AS stored ("pageId", parents, reasons, unlinked)
    SELECT * FROM jsonb_to_recordset(${rows}::jsonb) AS evidence ("pageId" uuid, parents jsonb, reasons text[], unlinked boolean)
    ON CONFLICT ("pageId") DO UPDATE SET parents = excluded.parents, reasons = excluded.reasons, unlinked = excluded.unlinked
    WHERE stored IS DISTINCT FROM excluded`;
}

async function checkRoot(prisma: Transaction, id: string): Promise<void> {
  const { removed, topic } = await prisma.page.findUniqueOrThrow({ where: { id }, include: { topic: true } });
  if (removed) throw new InputError('A removed page cannot be the top of the tree.');
  if (topic?.correctedParentId)
    throw new InputError('A page that someone has moved cannot be the top of the tree. Unpin it first.');
}
