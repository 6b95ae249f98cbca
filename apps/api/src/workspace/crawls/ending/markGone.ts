import { GONE_STATUSES } from '../../../sources/crawling/Frontier.ts';
import type { RunningJob } from '../../jobs/RunningJob.ts';
import type { Round } from '../withRound.ts';

/** How many pages are requested between two checks that the site is up. */
const PAGES_AT_ONCE = 50;
const OK = 200;

/**
 * Marks the stored pages that the site no longer has. A broken deployment answers 404 for everything, so each is
 * asked for once more, and counts only if the site still gives the last page that the crawl got from it.
 */
export async function markGone(job: RunningJob, { row, client }: Round): Promise<void> {
  const { prisma } = job.workspace;
  const sites = await prisma.$queryRaw<{ site: string; pages: { id: string; url: string }[] }[]>`
    SELECT site, json_agg(json_build_object('id', "pageId", 'url', url)) AS pages FROM "Address"
    WHERE "crawlId" = ${row.id}::uuid AND state = 'FAILED' AND status = ANY (${GONE_STATUSES}::int[])
      AND (SELECT "goneAt" IS NULL FROM "Page" WHERE id = "pageId")
    GROUP BY site`;

  for (const { site, pages } of sites) {
    const witness = await prisma.address.findFirst({
      where: { crawlId: row.id, site, state: 'FETCHED' },
      orderBy: { position: 'desc' },
    });
    for (let done = 0; witness && done < pages.length; done += PAGES_AT_ONCE) {
      job.report({ stage: 'Checking missing pages', done, total: pages.length });
      const asked = pages.slice(done, done + PAGES_AT_ONCE);
      const statuses = await Promise.all(asked.map(({ url }) => client.statusOf(url)));
      if ((await client.statusOf(witness.url)) !== OK) break;
      const missing = asked.filter((_, index) => GONE_STATUSES.includes(statuses[index] ?? 0));
      const where = { id: { in: missing.map(({ id }) => id) } };
      await job.write((transaction) => transaction.page.updateMany({ where, data: { goneAt: new Date() } }));
    }
  }
}
