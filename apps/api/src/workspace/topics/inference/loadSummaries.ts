import { promisify } from 'node:util';
import { constants, deflateRaw } from 'node:zlib';
import { SUMMARY_VERSION } from '../../../engine/hierarchy/index.ts';
import type { RunningJob } from '../../jobs/RunningJob.ts';
import { loadVersions } from '../../pages/loadVersions.ts';
import type { Workspace } from '../../Workspace.ts';
import type { PackedSite, StoredPage } from './unpackSite.ts';

const PAGES_AT_ONCE = 500;
/** Each chunk waits for a turn of the event loop, so a batch should take few. */
const CHUNK_BYTES = 2 ** 20;
const deflate = promisify(deflateRaw);

/** What inference needs of each page. The pages and pins are those of one moment, so the pins form no cycle. */
export async function loadSummaries(job: RunningJob, rootId: string): Promise<PackedSite> {
  const { workspace } = job;
  const pages = await workspace.prisma.$queryRaw<(StoredPage & { versionId: string })[]>`
    SELECT id, url, aliases, "versionId", "dismissedParentIds",
      CASE WHEN "correctedParentId" IS NOT NULL THEN "parentId" END AS "pinnedUnderId"
    FROM "Page" page LEFT JOIN "Topic" ON "pageId" = id
    WHERE page."projectId" = ${job.projectId}::uuid AND NOT removed ORDER BY page.position`;

  const batches: Promise<Uint8Array>[] = [];
  for (let done = 0; done < pages.length; done += PAGES_AT_ONCE) {
    job.signal.throwIfAborted();
    job.report({ stage: 'Reading links', done, total: pages.length });
    const ids = pages.slice(done, done + PAGES_AT_ONCE).map(({ versionId }) => versionId);
    const summaries = await summariesOf(workspace, ids);
    // One batch is packed while the next is read.
    await batches.at(-1);
    batches.push(pack(summaries));
  }
  return { pages, rootId, summaries: await Promise.all(batches) };
}

/** Into shared memory, which is not copied on its way to the thread. */
async function pack(summaries: string[]): Promise<Uint8Array> {
  const bytes = await deflate(summaries.join('\n'), {
    level: constants.Z_BEST_SPEED,
    chunkSize: CHUNK_BYTES,
  });
  const packed = new Uint8Array(new SharedArrayBuffer(bytes.length));
  packed.set(bytes);
  return packed;
}

/** The summaries of some versions, as JSON. One in the format of another release is made anew from its page. */
export async function summariesOf(workspace: Workspace, versionIds: string[]): Promise<string[]> {
  const versions = await workspace.prisma.$queryRaw<{ id: string; summary: string }[]>`
    SELECT id, summary FROM "PageVersion"
    WHERE id = ANY (${versionIds}::uuid[]) AND "summaryVersion" = ${SUMMARY_VERSION}`;
  const current = new Map(versions.map(({ id, summary }) => [id, summary]));
  const summaries: string[] = [];
  for (const id of versionIds) summaries.push(current.get(id) ?? (await summarizeAgain(workspace, id)));
  return summaries;
}

async function summarizeAgain({ prisma, engine }: Workspace, id: string): Promise<string> {
  const [page] = await loadVersions(prisma, [id]);
  const { summary } = await engine.run('readPage', page);
  await prisma.pageVersion.updateMany({ where: { id }, data: { summary, summaryVersion: SUMMARY_VERSION } });
  return summary;
}
