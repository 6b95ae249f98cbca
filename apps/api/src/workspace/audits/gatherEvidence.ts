import type { Transaction } from '../../database/openDatabase.ts';
import type { Evidence, InspectedPage } from '../../engine/audit/AuditedSite.ts';
import { LinkNumbering } from '../../engine/audit/SiteLinks.ts';
import { inBatches } from '../../engine/collections.ts';
import { InputError } from '../../engine/InputError.ts';
import { siteOf } from '../../sources/addresses.ts';
import { answersOf, type Visited } from '../../sources/crawling/answersOf.ts';
import { checkLinks } from '../../sources/crawling/checkLinks.ts';
import { plainAddress } from '../../sources/crawling/plainAddress.ts';
import { signInSettingsOf, WITHOUT_URLS, type CrawlRow, type FetchSettings } from '../crawls/storedCrawls.ts';
import { USUAL_STORED_SETTINGS } from '../crawls/storedSettings.ts';
import type { RunningJob } from '../jobs/RunningJob.ts';
import { partOf } from '../parts/doPart.ts';
import { shareParts } from '../parts/shareParts.ts';
import { inspectTask } from './auditTasks.ts';
import { loadSite, PAGES_AT_ONCE } from './loadSite.ts';

const ROWS_AT_ONCE = 5000;

/** Reads a project's pages and what its crawls were answered, and asks about the images and files that no crawl did. */
export async function gatherEvidence(
  job: RunningJob,
  checksExternal: boolean,
): Promise<{ evidence: Evidence; ids: string[] }> {
  const { workspace, projectId } = job;
  const { prisma, vault } = workspace;
  const { pages: stored, frames } = await loadSite(workspace, projectId);
  const numbering = new LinkNumbering((url) => plainAddress(url) ?? url);
  const [pages, ids] = [new Array<InspectedPage>(), new Array<string>()];
  const batches = [...inBatches(stored, PAGES_AT_ONCE)];
  for await (const { batch, output, faults } of shareParts(job, batches, (own) =>
    partOf(inspectTask, own, { frames }),
  )) {
    if (faults.length > 0) await job.write((transaction) => job.noteFailures(transaction, faults));
    for (const { id, versionId: _, ...page } of batch) {
      const inspection = output.get(id);
      if (!inspection) continue;
      pages.push({ ...page, facts: inspection.facts, links: numbering.add(inspection.links) });
      ids.push(id);
    }
    job.report({ stage: 'Reading pages', done: pages.length, total: stored.length });
  }
  if (ids[0] !== stored[0].id)
    throw new InputError(`The top of the tree, ${stored[0].url}, could not be read.`);

  const crawls = await prisma.crawl.findMany({
    where: { projectId },
    orderBy: { takenUpAt: 'asc' },
    omit: WITHOUT_URLS,
  });
  const evidence = { pages, links: numbering.links, ...answersOf(await visitsOf(prisma, crawls)) };
  const check = (
    options: FetchSettings,
    sites: string[],
    alsoChecks: (url: string) => boolean,
  ): Promise<void> =>
    workspace.web.withAccess({ ...options, signal: job.signal }, async ({ client, states }) => {
      await states.stepper?.login.signIn();
      const { settings } = options;
      await checkLinks(evidence.links, evidence.answers, {
        client,
        settings,
        sites: new Set(sites),
        alsoChecks,
        onProgress: job.report,
      });
    });
  // Each site is asked at the pace and with the login of its latest crawl. An uploaded site is never asked.
  for (const [site, crawl] of new Map(crawls.map((own) => [siteOf(own.url), own])))
    await check(await signInSettingsOf(vault, crawl), [site], () => false);
  const own = new Set(pages.map(({ url }) => siteOf(url)));
  if (checksExternal) await check({ settings: USUAL_STORED_SETTINGS }, [], (url) => !own.has(siteOf(url)));
  return { evidence, ids };
}

async function visitsOf(prisma: Transaction, crawls: CrawlRow[]): Promise<Visited[]> {
  const visits: Visited[][] = [];
  for (const crawl of crawls) {
    const listed = await prisma.$queryRaw<{ id: string }[]>`
      SELECT id FROM "Address" WHERE "crawlId" = ${crawl.id}::uuid ORDER BY position`;
    for (const batch of inBatches(listed, ROWS_AT_ONCE)) {
      const rows = await prisma.$queryRaw<Visited[]>`
        SELECT url, state::text, sitemap, target, status, cause, trace FROM "Address"
        WHERE id = ANY (${batch.map(({ id }) => id)}::uuid[]) ORDER BY position`;
      visits.push(rows.map((row) => ({ ...row, trace: row.trace ?? undefined })));
    }
  }
  return visits.flat();
}
