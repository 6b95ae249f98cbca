import { inBatches } from '../../engine/collections.ts';
import { siteOf } from '../../sources/addresses.ts';
import { crawl } from '../../sources/crawling/crawl.ts';
import { MemoryFrontier } from '../../sources/crawling/MemoryFrontier.ts';
import { ENTRIES_AT_ONCE, putEntries } from '../../sources/crawling/putEntries.ts';
import { Scope } from '../../sources/crawling/Scope.ts';
import type { RunningJob } from '../jobs/RunningJob.ts';
import { PageIntake } from '../pages/PageIntake.ts';
import { readCrawledPageTask, type PackedCrawledPage } from './crawlTasks.ts';
import { mergeAliases } from './ending/mergeMovedPages.ts';
import { noteDoubts } from './ending/noteDoubts.ts';
import { signInSettingsOf, WITHOUT_URLS, type FetchSettings } from './storedCrawls.ts';
import { storedPast } from './storedPast.ts';
import { MAX_PAGES, USUAL_STORED_SETTINGS } from './storedSettings.ts';

/**
 * Fetches and stores just these addresses, as part of another job, which gets their failures. Those on a site that
 * the project has crawled are fetched at that crawl's pace, and with its credentials.
 */
export async function fetchPages(job: RunningJob, urls: string[]): Promise<void> {
  const { prisma, vault } = job.workspace;
  const crawls = await prisma.crawl.findMany({
    where: { projectId: job.projectId },
    orderBy: { takenUpAt: 'desc' },
    omit: WITHOUT_URLS,
  });
  let rest = urls;
  for (const row of crawls) {
    const isOwn = (url: string): boolean => siteOf(url) === siteOf(row.url);
    if (rest.some(isOwn)) await fetchList(job, rest.filter(isOwn), await signInSettingsOf(vault, row));
    rest = rest.filter((url) => !isOwn(url));
  }
  if (rest.length > 0) await fetchList(job, rest, { settings: USUAL_STORED_SETTINGS });
}

async function fetchList(job: RunningJob, urls: string[], options: FetchSettings): Promise<void> {
  const { web, engine } = job.workspace;
  const settings = { ...options.settings, scope: 'list' as const, maxDepth: null, maxPages: MAX_PAGES };
  const scope = new Scope(urls, settings);
  const frontier = new MemoryFrontier<PackedCrawledPage>();
  await putEntries(frontier, scope.starts);

  await PageIntake.during(job, { crawled: true }, async (intake) => {
    await web.withAccess({ ...options, signal: job.signal }, (access) =>
      crawl({
        ...access,
        settings,
        scope,
        frontier,
        read: (page) => engine.run(readCrawledPageTask, page),
        past: storedPast(job),
        async onUpdate({ pages, counts: { FETCHED, QUEUED } }) {
          for (const page of pages) await intake.addPage(page);
          job.report({ stage: 'Fetching pages', done: FETCHED, total: FETCHED + QUEUED }, pages.at(-1)?.url);
        },
      }),
    );
    for (const state of ['FAILED', 'SKIPPED', 'FILE'] as const) {
      for (const { url, cause } of await frontier.list(state)) intake.addFailure({ url, cause: cause ?? '' });
    }
  });
  await noteDoubts(job, await frontier.list('FAILED'));
  const aliases = await frontier.list('ALIAS');
  for (const batch of inBatches(aliases, ENTRIES_AT_ONCE)) {
    // Hiding a stored page is left to a crawl, which infers the tree afterwards.
    const some = batch.map((alias) => ({ ...alias, moved: false }));
    await job.write((transaction) => mergeAliases(transaction, job.projectId, some));
  }
}
