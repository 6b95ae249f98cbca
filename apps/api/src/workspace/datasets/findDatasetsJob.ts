import { z } from 'zod';
import type { JobRow } from '../../database/rows.ts';
import { counted } from '../../engine/counted.ts';
import type { Rule } from '../../engine/extraction/index.ts';
import { InputError, LimitError } from '../../engine/InputError.ts';
import type { Page } from '../../engine/Page.ts';
import { sum } from '../../engine/statistics.ts';
import type { SortedPage } from '../../engine/templates/sortPages.ts';
import { linkingPages, type Survey } from '../../engine/templates/surveySite.ts';
import type { JobHandler } from '../jobs/JobHandler.ts';
import { startJob } from '../jobs/jobs.ts';
import type { RunningJob } from '../jobs/RunningJob.ts';
import type { Actor } from '../node/Workspace.ts';
import { loadVersions } from '../pages/loadVersions.ts';
import { definitionOf } from '../rules/storedRules.ts';
import { withoutFaultyPages, type PartialResult } from '../parts/withoutFaultyPages.ts';
import { inferTree, lastSettings } from '../topics/inference/inferTree.ts';
import { summariesOf } from '../topics/inference/loadSummaries.ts';
import { proposeDatasetsTask, surveySiteTask, type FoundDataset } from './datasetTasks.ts';
import { decidedRules, replaceProposals } from './storedProposals.ts';

const SUMMARIES_AT_ONCE = 500;
/** The search gets one page's time limit for each so many pages, and so many characters. Past that, a page is assumed to hang. */
const PAGES_PER_TIME_LIMIT = 10;
const CHARACTERS_PER_TIME_LIMIT = 5e6;

/** It reads a few hundred pages however large the site, since inferring the tree has sorted them all by template. */
export const findDatasetsJob: JobHandler = {
  kind: 'FIND_DATASETS',
  lane: 'processing',
  input: z.object({}),
  async run(job) {
    const { prisma } = job.workspace;
    // A crawl that is under way, or was cancelled, has pages that the tree does not hold yet.
    const unsorted = await prisma.page.findFirst({
      where: { projectId: job.projectId, removed: false, topic: null },
    });
    if (unsorted) await job.write(await inferTree(job, await lastSettings(job)));
    const { pages, versionIds } = await loadSortedPages(job);
    const summaries = await loadSome(job, versionIds, linkingPages(pages));
    const survey = await job.compute(surveySiteTask, { pages, summaries });
    const known = await decidedRules(prisma, job.projectId);
    const { output: found, faults } = await propose(job, survey, versionIds, known.map(definitionOf));
    const summary = `Found ${found.length > 0 ? counted(found.length, 'new dataset') : 'no new dataset'}.`;
    await job.finish(summary)(async (transaction) => {
      await job.noteFailures(transaction, faults);
      await replaceProposals(transaction, job.projectId, found, known);
    });
  },
};

/** The search that follows a crawl or an upload. It is started once, however often it is asked for. */
export function searchAfter(actor: Actor, { id }: Pick<JobRow, 'id'>): Promise<JobRow> {
  return startJob(actor, findDatasetsJob, {}, { opId: `${id} datasets` });
}

export async function searchAfterPages(job: RunningJob): Promise<void> {
  try {
    await searchAfter(job, job);
  } catch (error) {
    // With too many jobs waiting, the search is not started, and users can start it later. The pages are stored anyway.
    if (!(error instanceof LimitError)) throw error;
  }
}

async function propose(
  { workspace: { prisma, engine }, signal, report }: RunningJob,
  survey: Survey,
  versionIds: string[],
  known: Rule[],
): Promise<PartialResult<FoundDataset[]>> {
  const stored = await loadVersions(
    prisma,
    survey.wanted.map((page) => versionIds[page]),
  );
  const wanted = stored.map((page, index) => ({ ...page, number: survey.wanted[index] }));
  return withoutFaultyPages(wanted, (sound, timeMultiple = timeMultipleFor(sound)) => {
    const pages = new Map(sound.map((page) => [page.number, page]));
    return engine.run(
      proposeDatasetsTask,
      { survey, pages, known },
      { signal, onProgress: report, timeMultiple },
    );
  });
}

function timeMultipleFor(pages: Page[]): number {
  const characters = sum(pages.map(({ html }) => html.length));
  return Math.ceil(pages.length / PAGES_PER_TIME_LIMIT) + Math.floor(characters / CHARACTERS_PER_TIME_LIMIT);
}

async function loadSortedPages({
  workspace,
  projectId,
}: RunningJob): Promise<{ pages: SortedPage[]; versionIds: string[] }> {
  const rows = await workspace.prisma.$queryRaw<
    (Omit<SortedPage, 'original'> & { id: string; versionId: string; originalId: string })[]
  >`
    SELECT id, url, aliases, "versionId", template, coalesce("originalId", id) AS "originalId"
    FROM "Page" page JOIN "Topic" ON "pageId" = id
    WHERE page."projectId" = ${projectId}::uuid AND NOT removed AND "goneAt" IS NULL ORDER BY page.position`;
  if (rows.length === 0)
    throw new InputError('This project has no pages yet. Crawl a site, or upload saved pages.');
  const indexOf = new Map(rows.map(({ id }, index) => [id, index]));
  return {
    pages: rows.map(({ url, aliases, template, originalId }, index) => ({
      url,
      aliases,
      template,
      original: indexOf.get(originalId) ?? index,
    })),
    versionIds: rows.map(({ versionId }) => versionId),
  };
}

/** The packed summaries of some of the pages. */
async function loadSome(
  job: RunningJob,
  versionIds: string[],
  pages: number[],
): Promise<Map<number, Uint8Array>> {
  const summaries = new Map<number, Uint8Array>();
  for (let done = 0; done < pages.length; done += SUMMARIES_AT_ONCE) {
    job.signal.throwIfAborted();
    job.report({ stage: 'Reading links', done, total: pages.length });
    const batch = pages.slice(done, done + SUMMARIES_AT_ONCE);
    const packed = await summariesOf(
      job.workspace,
      batch.map((page) => versionIds[page]),
    );
    for (const [index, page] of batch.entries()) summaries.set(page, packed[index]);
  }
  return summaries;
}
