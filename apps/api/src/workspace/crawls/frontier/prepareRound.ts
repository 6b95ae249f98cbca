import type { Transaction } from '../../../database/openDatabase.ts';
import { newEntry, type Entry } from '../../../sources/crawling/Frontier.ts';
import { putEntries } from '../../../sources/crawling/putEntries.ts';
import { twinKeyOf } from '../../../sources/addresses.ts';
import type { RunningJob } from '../../jobs/RunningJob.ts';
import type { Round } from '../withRound.ts';

/** Keeps each transaction short. */
const ROWS_AT_ONCE = 2000;

/** Makes the frontier ready for a job. Each step is safe to repeat, in case the worker dies halfway. */
export async function prepareRound(job: RunningJob, round: Round, retries: boolean): Promise<void> {
  const { row, frontier } = round;
  if (row.preparedFor === null) {
    await forgetLastRound(job, row.id);
    await putEntries(frontier, await startsOf(job.workspace.prisma, round));
  } else if (retries && row.preparedFor !== job.id) {
    const failed = await frontier.list('FAILED');
    await putEntries(
      frontier,
      failed.map((entry) => ({ ...entry, state: 'QUEUED', status: null, cause: null, redirects: 0 })),
    );
  }
  const { FETCHED } = await frontier.counts();
  const data = { preparedFor: job.id, takenUpAt: new Date(), takenUpWith: FETCHED };
  await job.write((transaction) => transaction.crawl.updateMany({ where: { id: row.id }, data }));
}

/** Only the addresses of the project's pages stay, to be visited even if nothing links to them any more. */
async function forgetLastRound(job: RunningJob, crawlId: string): Promise<void> {
  const exhaust = async (step: (transaction: Transaction) => Promise<number>): Promise<void> => {
    while ((await job.write(step)) > 0);
  };
  await exhaust(
    (transaction) => transaction.$executeRaw`
      WITH old AS (
        SELECT id, NOT sitemap AND state IN ('FETCHED', 'QUEUED', 'FAILED', 'ALIAS')
          AND (SELECT NOT removed AND "goneAt" IS NULL FROM "Page" WHERE id = "pageId") IS TRUE AS stays
        FROM "Address"
        WHERE "crawlId" = ${crawlId}::uuid AND state IN ('QUEUED', 'FETCHED', 'READ', 'ALIAS', 'FAILED', 'FILE', 'SKIPPED')
        LIMIT ${ROWS_AT_ONCE}
      ),
      deferred AS (
        UPDATE "Address" SET state = 'DEFERRED', status = NULL, cause = NULL, redirects = 0, target = NULL, moved = false
        WHERE id = ANY (ARRAY(SELECT id FROM old WHERE stays))
      ),
      dropped AS (DELETE FROM "Address" WHERE id = ANY (ARRAY(SELECT id FROM old WHERE NOT stays)))
      SELECT FROM old`,
  );
  await exhaust(
    (transaction) => transaction.$executeRaw`
      DELETE FROM "Tally"
      WHERE id = ANY (ARRAY(SELECT id FROM "Tally" WHERE "crawlId" = ${crawlId}::uuid LIMIT ${ROWS_AT_ONCE}))`,
  );
  await job.write(async (transaction) => {
    await transaction.address.deleteMany({ where: { crawlId, state: 'DEFERRED', sitemap: true } });
    await transaction.lane.deleteMany({ where: { crawlId } });
    const counts = { DEFERRED: await transaction.address.count({ where: { crawlId } }) };
    await transaction.crawl.updateMany({ where: { id: crawlId }, data: { counts, written: 0 } });
  });
}

async function startsOf(prisma: Transaction, { row, scope }: Round): Promise<Entry[]> {
  const [first, ...others] = scope.starts;
  if (row.topicPageId) {
    const pages = await prisma.$queryRaw<{ url: string }[]>`
      WITH RECURSIVE subtree (id) AS (
        SELECT ${row.topicPageId}::uuid UNION SELECT "pageId" FROM "Topic" JOIN subtree ON "parentId" = id WHERE listed
      )
      SELECT url FROM subtree JOIN "Page" USING (id) WHERE url LIKE 'http%' ORDER BY position`;
    return pages.map(({ url }) => newEntry(url, first.root));
  }
  // A crawl from /index.html must not store a page that the project has as / a second time.
  const where = { projectId: row.projectId, removed: false, aliases: { has: first.url } };
  const { url } = (await prisma.page.findFirst({ where, select: { url: true } })) ?? first;
  const isTwin = twinKeyOf(url) === twinKeyOf(first.url) && !others.some((other) => other.url === url);
  return isTwin ? [{ ...first, url }, ...others] : scope.starts;
}
