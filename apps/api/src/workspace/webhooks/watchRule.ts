import type { Transaction } from '../../database/openDatabase.ts';
import { InputError } from '../../engine/InputError.ts';
import { nextTurn, parseSchedule, type AskedSchedule } from '../crawls/Schedule.ts';
import { setSchedule } from '../crawls/startCrawls.ts';
import { WITHOUT_URLS, type CrawlRow } from '../crawls/storedCrawls.ts';
import type { Actor } from '../node/Workspace.ts';
import { currentRun } from '../records/storage/Dataset.ts';
import { tableOf } from '../records/storage/recordTable.ts';
import { createWebhook, type AskedWebhook, type NewWebhook } from './webhooks.ts';

/** Schedules the crawls that a rule's records come from, and makes a webhook for them: both, or neither. */
export function watchRule(
  actor: Actor,
  asked: AskedWebhook & { ruleId: string; schedule: AskedSchedule },
): Promise<NewWebhook> {
  const schedule = parseSchedule(asked.schedule);
  if (!schedule || !nextTurn(schedule))
    throw new InputError('Give "schedule" one of "everyMinutes", "dailyAt" and "cron".');
  return createWebhook(actor, asked, async (transaction) => {
    if ((await currentRun(transaction, asked.ruleId))?.scope !== 'ALL_PAGES')
      throw new InputError('Run the rule on all pages first. Only then does each crawl run it again.');
    const crawls = await crawlsOfRule(transaction, actor.projectId, asked.ruleId);
    if (crawls.length === 0)
      throw new InputError(
        'No crawl fetches the pages of these records, so there is nothing to schedule. Crawl the site first.',
      );
    for (const crawl of crawls) await setSchedule(actor, transaction, crawl, schedule);
  });
}

/** The crawls that fetch the pages of a rule's records. Of several that fetch a page, the one that fetches most counts. */
export async function crawlsOfRule(
  prisma: Transaction,
  projectId: string,
  ruleId: string,
): Promise<CrawlRow[]> {
  const run = await currentRun(prisma, ruleId);
  if (!run) return [];
  const found = await prisma.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT id FROM (
      SELECT DISTINCT ON ("pageId") id FROM (
        SELECT crawl.id, crawl.position, "pageId", count(*) OVER (PARTITION BY crawl.id) AS pages
        FROM "Crawl" crawl JOIN "Address" ON "crawlId" = crawl.id
        WHERE "projectId" = ${projectId}::uuid AND state <> 'SKIPPED' AND "pageId" IN (SELECT "pageId" FROM ${tableOf(run)})
      ) fetched ORDER BY "pageId", pages DESC, position DESC
    ) chosen`;
  const where = { id: { in: found.map(({ id }) => id) } };
  return prisma.crawl.findMany({ where, omit: WITHOUT_URLS, orderBy: { position: 'asc' } });
}
