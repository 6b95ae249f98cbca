import type { CrawlOptions } from '../../sources/crawling/crawl.ts';
import { Scope } from '../../sources/crawling/Scope.ts';
import type { RunningJob } from '../jobs/RunningJob.ts';
import { idOf } from '../pages/idOf.ts';
import { latestPage } from '../pages/loadVersions.ts';
import { AssetIntake } from '../views/AssetIntake.ts';
import { Arrivals } from './Arrivals.ts';
import { surveyTask, type Survey } from './crawlTasks.ts';
import { DatabaseFrontier } from './frontier/DatabaseFrontier.ts';
import { Notices } from './Notices.ts';
import { mannerOf, type CrawlRow } from './storedCrawls.ts';

/** A stored crawl in the hands of one worker. */
export interface Round extends CrawlOptions<Survey> {
  row: CrawlRow;
  arrivals: Arrivals;
  /** Unless the crawl leaves them out. */
  assets?: AssetIntake;
}

const inHand = new Set<Round>();

/** Whether this process is at work on a crawl. */
export function isInHand(crawlId: string): boolean {
  return [...inHand].some(({ row }) => row.id === crawlId);
}

export async function withRound<Result>(
  job: RunningJob,
  crawlId: string,
  work: (round: Round) => Promise<Result>,
): Promise<Result> {
  const { prisma, engine, web, vault } = job.workspace;
  const { urls, ...row } = await prisma.crawl.findUniqueOrThrow({ where: { id: crawlId } });
  const { settings, credentials } = await mannerOf(vault, row);

  return web.stay({ settings, credentials, signal: job.signal }, async (stay) => {
    const assets = settings.assets ? new AssetIntake(job, stay.client.get) : undefined;
    const frontier = new DatabaseFrontier(job, row, assets);
    const arrivals = new Arrivals(job);
    const round: Round = {
      ...stay,
      row,
      settings,
      scope: new Scope(urls, settings),
      frontier,
      assets,
      arrivals,
      read: (page) => engine.run(surveyTask, page),
      reload: (url) => latestPage(prisma, idOf(job.projectId, url)),
      vet: new Notices(job, frontier).vet,
      onSettled({ pages, counts: { FETCHED, QUEUED, DEFERRED } }) {
        const total = Math.min(FETCHED + QUEUED + DEFERRED, settings.maxPages);
        job.report({ stage: 'Crawling', done: FETCHED, total }, pages.at(-1)?.url);
        if (pages.length > 0) arrivals.tell();
      },
    };
    inHand.add(round);
    try {
      return await work(round);
    } finally {
      inHand.delete(round);
      await frontier.close();
    }
  });
}
