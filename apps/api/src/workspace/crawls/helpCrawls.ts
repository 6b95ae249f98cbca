import { helpCrawl } from '../../sources/crawling/crawl.ts';
import { RunningJob } from '../jobs/RunningJob.ts';
import type { Workspace } from '../node/Workspace.ts';
import { ticks } from '../wakeUps.ts';
import { isCrawlingHere, withRound } from './withRound.ts';

const LOOK_EVERY_MS = 500;

/** Joins other workers' crawls that have more sites than those can take, one crawl at a time. */
export async function helpCrawls(workspace: Workspace, signal: AbortSignal): Promise<void> {
  for await (const _ of ticks(LOOK_EVERY_MS, signal)) {
    try {
      const crawls = await workspace.prisma.$queryRaw<{ id: string; jobId: string }[]>`
        SELECT crawl.id, "jobId" FROM "Job" job JOIN "Crawl" crawl ON "jobId" = job.id AND "preparedFor" = job.id
        WHERE job.state = 'RUNNING' AND coalesce((counts->>'FETCHED')::int, 0) < (settings->>'maxPages')::int
          AND EXISTS (SELECT FROM "Lane" lane WHERE "crawlId" = crawl.id AND lane."leaseUntil" <= now())
        ORDER BY random()`;
      const crawl = crawls.find(({ id }) => !isCrawlingHere(id));
      if (crawl) await help(workspace, crawl.id, crawl.jobId, signal);
    } catch (error) {
      workspace.log.warn(error, 'This worker could not help with a crawl.');
    }
  }
}

/** It writes as the job's own worker does, so a pause, a cancel or a new attempt stops it too. */
async function help(
  workspace: Workspace,
  crawlId: string,
  jobId: string,
  signal: AbortSignal,
): Promise<void> {
  const row = await workspace.prisma.job.findUniqueOrThrow({ where: { id: jobId } });
  const job = new RunningJob(workspace, row, { helps: true });
  await job.whileRenewing(signal, async () => {
    try {
      await withRound(job, crawlId, (round) => helpCrawl(round).then(() => round.notifier.flush()));
    } catch (error) {
      if (!job.signal.aborted) throw error;
    }
  });
}
