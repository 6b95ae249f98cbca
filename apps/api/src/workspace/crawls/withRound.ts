import type { CrawlOptions } from '../../sources/crawling/crawl.ts';
import { Scope } from '../../sources/crawling/Scope.ts';
import type { RunningJob } from '../jobs/RunningJob.ts';
import { idOf } from '../pages/idOf.ts';
import { latestPage } from '../pages/loadVersions.ts';
import { AssetIntake } from '../views/AssetIntake.ts';
import { NewPageNotifier } from './NewPageNotifier.ts';
import { readCrawledPageTask, type PackedCrawledPage } from './crawlTasks.ts';
import { DatabaseFrontier } from './frontier/DatabaseFrontier.ts';
import { fetchSettingsOf, type CrawlRow } from './storedCrawls.ts';
import { storedPast } from './storedPast.ts';

/** One worker's part in one pass of a stored crawl. */
export interface Round extends CrawlOptions<PackedCrawledPage> {
  row: CrawlRow;
  notifier: NewPageNotifier;
  /** Absent if the crawl does not store styles and images. */
  assets?: AssetIntake;
}

const roundsHere = new Set<Round>();

/** Whether this process is at work on a crawl. */
export function isCrawlingHere(crawlId: string): boolean {
  return [...roundsHere].some(({ row }) => row.id === crawlId);
}

export async function withRound<Result>(
  job: RunningJob,
  crawlId: string,
  work: (round: Round) => Promise<Result>,
): Promise<Result> {
  const { prisma, engine, web, vault } = job.workspace;
  const { urls, ...row } = await prisma.crawl.findUniqueOrThrow({ where: { id: crawlId } });
  const { settings, ...login } = await fetchSettingsOf(vault, row);

  return web.withAccess({ settings, ...login, signal: job.signal }, async (access) => {
    const assets = settings.assets ? new AssetIntake(job, access.client.get) : undefined;
    const frontier = new DatabaseFrontier(job, row, assets);
    const notifier = new NewPageNotifier(job);
    const round: Round = {
      ...access,
      row,
      settings,
      scope: new Scope(urls, settings),
      frontier,
      assets,
      notifier,
      async read(page) {
        const [packed] = await Promise.all([
          engine.run(readCrawledPageTask, page),
          assets?.storeSheetsOf(page),
        ]);
        return packed;
      },
      reload: (url) => latestPage(prisma, idOf(job.projectId, url)),
      past: storedPast(job),
      onUpdate({ pages, counts: { FETCHED, QUEUED, DEFERRED } }) {
        const total = Math.min(FETCHED + QUEUED + DEFERRED, settings.maxPages);
        job.report({ stage: 'Crawling', done: FETCHED, total }, pages.at(-1)?.url);
        if (pages.length > 0) notifier.notify();
      },
    };
    roundsHere.add(round);
    try {
      return await work(round);
    } finally {
      roundsHere.delete(round);
      await frontier.close();
    }
  });
}
