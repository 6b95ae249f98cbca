import { inBatches } from '../../../engine/collections.ts';
import { GONE_STATUSES, isStart, type Entry } from '../../../sources/crawling/Frontier.ts';
import { isGone, spreadLinks } from '../../../sources/crawling/judging/verdicts.ts';
import { ENTRIES_AT_ONCE } from '../../../sources/crawling/putEntries.ts';
import { listedKeyOf } from '../../../sources/crawling/VisitPlanner.ts';
import type { RunningJob } from '../../jobs/RunningJob.ts';
import { findReferrersTask } from '../crawlTasks.ts';
import { loadSlice } from '../frontier/storedEntries.ts';
import { lastedMsOf } from '../storedPast.ts';
import type { Round } from '../withRound.ts';
import { noteDoubts } from './noteDoubts.ts';

const PAGES_AT_ONCE = 200;

/** A stored page that this crawl asked for, and did not get. */
interface AbsentPage extends Pick<Entry, 'url' | 'state' | 'status' | 'cause' | 'depth' | 'onward'> {
  id: string;
  aliases: string[];
  doubt: string | null;
  doubtedSince: Date | null;
  /** Whether its site has given this crawl any page. */
  isSiteUp: boolean;
}

/**
 * Marks each stored page that the crawl could not get as gone, or else as in doubt. Answers with how many the site
 * withheld, though it still leads to them.
 */
export async function judgeAbsences(job: RunningJob, { row }: Round): Promise<number> {
  const absent = await job.workspace.prisma.$queryRaw<AbsentPage[]>`
    SELECT page.id, page.url, state::text, status, cause, depth, onward, doubt, "doubtedSince",
      coalesce(aliases, '{}') AS aliases,
      EXISTS (
        SELECT FROM "Address" WHERE "crawlId" = address."crawlId" AND site = address.site AND state = 'FETCHED'
      ) AS "isSiteUp"
    FROM "Address" address JOIN "Page" page ON page.id = "pageId"
    WHERE "crawlId" = ${row.id}::uuid AND state IN ('FAILED', 'ALIAS') AND NOT removed AND "goneAt" IS NULL`;
  if (absent.length === 0) return 0;

  const linked = await linkedAmong(job, row.id, absent);
  const gone = absent.filter((page) => {
    const lastedMs = lastedMsOf(page, page.cause);
    const isAlias = page.state === 'ALIAS';
    return page.isSiteUp && isGone({ ...page, isAlias, isLinked: linked.has(page.url), lastedMs });
  });
  for (const some of inBatches(gone, ENTRIES_AT_ONCE)) {
    const where = { id: { in: some.map(({ id }) => id) } };
    await job.write((transaction) => transaction.page.updateMany({ where, data: { goneAt: new Date() } }));
  }
  await noteDoubts(job, absent);
  return absent.filter(
    ({ url, state, status }) => state === 'FAILED' && linked.has(url) && !GONE_STATUSES.includes(status ?? 0),
  ).length;
}

/** The addresses of those that the site still leads to. */
async function linkedAmong(job: RunningJob, crawlId: string, absent: AbsentPage[]): Promise<Set<string>> {
  const { prisma, engine } = job.workspace;
  const wanted = new Map(absent.flatMap(({ url, aliases }) => [url, ...aliases].map((one) => [one, url])));
  const { tallies } = await loadSlice(prisma, crawlId, [], [...wanted.keys()].map(listedKeyOf));
  const linked = new Set(
    absent.filter((page) => isStart(page) || tallies.has(listedKeyOf(page.url))).map(({ url }) => url),
  );
  const pages = await prisma.page.findMany({
    where: { projectId: job.projectId, removed: false, goneAt: null },
    select: { versionId: true },
  });
  const linksOf = new Map<string, string[]>();
  let done = 0;
  for (const some of inBatches(pages, PAGES_AT_ONCE)) {
    job.report({ stage: 'Checking missing pages', done, total: pages.length });
    const rows = await prisma.$queryRaw<{ url: string; summary: Uint8Array }[]>`
      SELECT url, summary FROM "PageVersion" version JOIN "Page" page ON page.id = "pageId"
      WHERE version.id = ANY (${some.map(({ versionId }) => versionId)}::uuid[])`;
    const input = { summaries: rows.map(({ summary }) => summary), wanted };
    for (const [index, links] of (await engine.run(findReferrersTask, input)).entries()) {
      if (wanted.has(rows[index].url)) linksOf.set(rows[index].url, links);
      else for (const link of links) linked.add(link);
    }
    done += some.length;
  }
  return spreadLinks(linked, linksOf);
}
