import { SUMMARY_VERSION } from '../../engine/hierarchy/index.ts';
import type { RunningJob } from '../jobs/RunningJob.ts';
import { loadVersions } from '../pages/loadVersions.ts';
import type { SummarizedPage } from './inferTask.ts';

const PAGES_AT_ONCE = 500;

/** What inference needs of each page. The pages and pins are those of one moment, so the pins form no cycle. */
export async function loadSummaries(job: RunningJob): Promise<SummarizedPage[]> {
  const { prisma } = job.workspace;
  const pages = await prisma.$queryRaw<(Omit<SummarizedPage, 'summary'> & { versionId: string })[]>`
    SELECT id, url, aliases, "versionId", CASE WHEN "correctedParentId" IS NOT NULL THEN "parentId" END AS "pinnedUnderId"
    FROM "Page" LEFT JOIN "Topic" ON "pageId" = id
    WHERE "projectId" = ${job.projectId}::uuid AND NOT removed ORDER BY position`;

  const summarized: SummarizedPage[] = [];
  for (let done = 0; done < pages.length; done += PAGES_AT_ONCE) {
    job.signal.throwIfAborted();
    job.report({ stage: 'Reading links', done, total: pages.length });
    const batch = pages.slice(done, done + PAGES_AT_ONCE);
    const versions = await prisma.pageVersion.findMany({
      where: { id: { in: batch.map(({ versionId }) => versionId) }, summaryVersion: SUMMARY_VERSION },
      select: { id: true, summary: true },
    });
    const summaries = new Map(versions.map(({ id, summary }) => [id, summary]));
    for (const page of batch) {
      summarized.push({
        ...page,
        summary: summaries.get(page.versionId) ?? (await summarizeAgain(job, page.versionId)),
      });
    }
  }
  return summarized;
}

/** A summary in the format of another release is made anew from its page. */
async function summarizeAgain({ workspace: { prisma, engine } }: RunningJob, id: string): Promise<string> {
  const [page] = await loadVersions(prisma, [id]);
  const { summary } = await engine.run('readPage', page);
  await prisma.pageVersion.updateMany({ where: { id }, data: { summary, summaryVersion: SUMMARY_VERSION } });
  return summary;
}
