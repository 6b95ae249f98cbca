import { SUMMARY_VERSION } from '../../../engine/hierarchy/index.ts';
import type { RunningJob } from '../../jobs/RunningJob.ts';
import type { Workspace } from '../../node/Workspace.ts';
import { loadVersions } from '../../pages/loadVersions.ts';
import { readPageTask } from '../../pages/pageTasks.ts';
import type { PackedSite, StoredPage } from './unpackSite.ts';

const PAGES_AT_ONCE = 500;

/** What inference needs of each page. The pages and pins are those of one moment, so the pins form no cycle. */
export async function loadSummaries(job: RunningJob, rootId: string): Promise<PackedSite> {
  const { workspace } = job;
  const pages = await workspace.prisma.$queryRaw<(StoredPage & { versionId: string })[]>`
    SELECT id, url, aliases, "versionId", "dismissedParentIds",
      CASE WHEN "correctedParentId" IS NOT NULL THEN "parentId" END AS "pinnedUnderId"
    FROM "Page" page LEFT JOIN "Topic" ON "pageId" = id
    WHERE page."projectId" = ${job.projectId}::uuid AND NOT removed ORDER BY page.position`;

  const batches: Uint8Array[] = [];
  for (let done = 0; done < pages.length; done += PAGES_AT_ONCE) {
    job.signal.throwIfAborted();
    job.report({ stage: 'Reading links', done, total: pages.length });
    const ids = pages.slice(done, done + PAGES_AT_ONCE).map(({ versionId }) => versionId);
    batches.push(inSharedMemory(await summariesOf(workspace, ids)));
  }
  return { pages, rootId, summaries: batches };
}

/** Puts bytes in shared memory, which is not copied when it is sent to a thread. */
function inSharedMemory(parts: Uint8Array[]): Uint8Array {
  const bytes = Buffer.concat(parts);
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
  shared.set(bytes);
  return shared;
}

/** The packed summaries of some versions. One in the format of another release is made anew from its page. */
export async function summariesOf(workspace: Workspace, versionIds: string[]): Promise<Uint8Array[]> {
  const versions = await workspace.prisma.$queryRaw<{ id: string; summary: Uint8Array }[]>`
    SELECT id, summary FROM "PageVersion"
    WHERE id = ANY (${versionIds}::uuid[]) AND "summaryVersion" = ${SUMMARY_VERSION}`;
  const current = new Map(versions.map(({ id, summary }) => [id, summary]));
  const summaries: Uint8Array[] = [];
  for (const id of versionIds) summaries.push(current.get(id) ?? (await summarizeAgain(workspace, id)));
  return summaries;
}

async function summarizeAgain({ prisma, engine }: Workspace, id: string): Promise<Uint8Array> {
  const [page] = await loadVersions(prisma, [id]);
  const { summary } = await engine.run(readPageTask, page);
  await prisma.pageVersion.updateMany({ where: { id }, data: { summary, summaryVersion: SUMMARY_VERSION } });
  return summary;
}
