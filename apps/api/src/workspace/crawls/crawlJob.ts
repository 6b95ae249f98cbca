import { z } from 'zod';
import { counted } from '../../engine/counted.ts';
import { InputError } from '../../engine/InputError.ts';
import { checkStarted, crawl } from '../../sources/crawling/crawl.ts';
import { describeLeft } from '../../sources/crawling/describeLeft.ts';
import { appendChange } from '../changes/changeLog.ts';
import type { JobHandler } from '../jobs/JobHandler.ts';
import type { RunningJob } from '../jobs/RunningJob.ts';
import { inProject } from '../node/inProject.ts';
import { pagesAdded } from '../pages/pagesAdded.ts';
import { afterImport } from '../topics/afterImport.ts';
import { findReferrers } from './ending/findReferrers.ts';
import { judgeAbsences } from './ending/judgeAbsences.ts';
import { mergeMovedPages } from './ending/mergeMovedPages.ts';
import { prepareRound } from './frontier/prepareRound.ts';
import { withRound, type Round } from './withRound.ts';

/** Fewer failures than this say nothing of a site as a whole. */
const MIN_WITHHELD = 5;

const INPUT = z.object({
  crawlId: z.string(),
  retries: z.boolean(),
  /** Someone is waiting for the records, so images and fonts are left until a page is shown or crawled again. */
  sheetsOnly: z.boolean().optional(),
});

export const crawlJob: JobHandler<z.infer<typeof INPUT>> = {
  kind: 'CRAWL',
  lane: 'crawling',
  input: INPUT,
  async run(job, { crawlId, retries, sheetsOnly }) {
    const summary = await withRound(job, crawlId, async (round) => {
      const { row, frontier } = round;
      job.report({ stage: 'Crawling', done: (await frontier.counts()).FETCHED }, row.url);
      await prepareRound(job, round, retries);
      await crawl(round).finally(() => logPages(job, crawlId));
      await listFailures(job, crawlId);
      await mergeMovedPages(job, round);
      const withheld = await judgeAbsences(job, round);
      await checkStarted(frontier);
      await findReferrers(job, round);
      await round.notifier.flush();
      await afterImport(job);
      // Last, since images can take longer than their pages did, and nothing else waits for them.
      await round.assets?.confirmSheets();
      if (!sheetsOnly) await round.assets?.fetchAll();
      await checkMostWasHad(round, withheld);
      return summaryOf(job, round);
    });
    await job.finish(summary)(async () => {});
  },
};

/** A crawl that leaves most of its pages as they were has failed, though what it did get is stored. */
async function checkMostWasHad({ row, frontier }: Round, withheld: number): Promise<void> {
  const { FETCHED } = await frontier.counts();
  if (withheld < MIN_WITHHELD || withheld <= FETCHED) return;
  const advice = row.credentials ? ' If the login has expired, enter it again under “Crawl settings”.' : '';
  throw new InputError(
    `The site gave ${counted(FETCHED, 'page')}, and withheld ${withheld.toLocaleString('en')} that it gave before. Those are kept as they were, and listed under Failed.${advice}`,
  );
}

/** However a crawl stops, the pages stored by then enter the log as one change. */
function logPages(job: RunningJob, id: string): Promise<void> {
  return inProject(job)(async (transaction) => {
    const row = await transaction.crawl.findUnique({ where: { id }, select: { unlogged: true } });
    if (!row?.unlogged) return;
    await appendChange(transaction, job, pagesAdded, { after: { count: row.unlogged } });
    await transaction.crawl.updateMany({ where: { id }, data: { unlogged: 0 } });
  });
}

/** Copies the failures to the job, since the crawl's next round clears its own list. */
async function listFailures(job: RunningJob, crawlId: string): Promise<void> {
  await job.write(
    (transaction) => transaction.$executeRaw`
      INSERT INTO "Failure" ("jobId", url, cause)
      SELECT ${job.id}::uuid, url, cause FROM "Address"
      WHERE "crawlId" = ${crawlId}::uuid AND state = 'FAILED' ORDER BY position`,
  );
}

async function summaryOf({ workspace: { prisma } }: RunningJob, { row, frontier }: Round): Promise<string> {
  const counts = await frontier.counts();
  const { FETCHED, FAILED, INCOMPLETE, QUEUED, DEFERRED } = counts;
  const left = await describeLeft(counts, (causes) =>
    prisma.address.count({ where: { crawlId: row.id, state: 'SKIPPED', cause: { in: causes } } }),
  );
  return [
    `Stored ${counted(FETCHED, 'page')}`,
    FAILED > 0 ? `, and could not get ${FAILED.toLocaleString('en')}.` : '.',
    left,
    INCOMPLETE > 0 ? ` ${counted(INCOMPLETE, 'page')} may lack what scripts add.` : '',
    QUEUED + DEFERRED > 0 ? ' It stopped at its limit of pages, with more to visit.' : '',
  ].join('');
}
