// The statements that read and write a frontier's rows. Rows are found by their ids alone, which takes the same
// time however far the planner's statistics lag behind a table that grows by the second.

import { Prisma } from '../../../database/generated/client.ts';
import type { Transaction } from '../../../database/openDatabase.ts';
import { storableJson } from '../../../database/storable.ts';
import type { Entry, FrontierSlice, Tally } from '../../../sources/crawling/Frontier.ts';
import { siteOf } from '../../../sources/addresses.ts';
import { idOf } from '../../pages/idOf.ts';
import { countsOf, type CrawlRow } from '../storedCrawls.ts';

type Owner = Pick<CrawlRow, 'id' | 'projectId' | 'jobId'>;

export const ENTRY_COLUMNS = Prisma.sql`url, state, sitemap, root, depth, redirects, onward, target, moved, status, cause`;

interface SliceRow extends Pick<CrawlRow, 'counts'> {
  entries: Entry[];
  tallies: (Tally & { id: string })[];
}

export async function loadSlice(
  prisma: Transaction,
  crawlId: string,
  urls: string[],
  tallyKeys: string[] = [],
): Promise<FrontierSlice> {
  const keyOf = new Map(tallyKeys.map((key) => [idOf(crawlId, key), key]));
  const [row] = await prisma.$queryRaw<SliceRow[]>`
    SELECT counts,
      (SELECT coalesce(json_agg(entry), '[]') FROM (
        SELECT ${ENTRY_COLUMNS} FROM "Address" WHERE id = ANY (${urls.map((url) => idOf(crawlId, url))}::uuid[])
      ) AS entry) AS entries,
      (SELECT coalesce(json_agg(tally), '[]') FROM (
        SELECT id, count, url FROM "Tally" WHERE id = ANY (${[...keyOf.keys()]}::uuid[])
      ) AS tally) AS tallies
    FROM "Crawl" WHERE id = ${crawlId}::uuid`;
  return {
    counts: countsOf(row),
    entries: new Map(row.entries.map((entry) => [entry.url, entry])),
    tallies: new Map(row.tallies.map(({ id, ...tally }) => [keyOf.get(id) ?? '', tally])),
  };
}

/**
 * Puts the entries at the end of their lists, and gives a lane to each site that has one queued. Since the crawl has
 * got somewhere, the deaths of its workers so far no longer count against its job.
 */
export async function storeSlice(
  transaction: Transaction,
  { id: crawlId, projectId, jobId }: Owner,
  { entries, tallies, counts }: FrontierSlice,
  pageCount = 0,
): Promise<void> {
  const addresses = [...entries.values()].map(({ foundOn, ...entry }, index) => ({
    ...entry,
    id: idOf(crawlId, entry.url),
    pageId: idOf(projectId, entry.url),
    position: index + 1,
    site: siteOf(entry.url),
    referrerIds: foundOn ? [idOf(projectId, foundOn)] : [],
  }));
  const tallied = [...tallies].map(([key, tally]) => ({ ...tally, id: idOf(crawlId, key), crawlId }));
  await transaction.$executeRaw`
    WITH stored AS (
      INSERT INTO "Address" (id, "crawlId", "pageId", position, site, "referrerIds", "referrerCount", trace, ${ENTRY_COLUMNS})
      SELECT id, ${crawlId}::uuid, "pageId", position + (SELECT written FROM "Crawl" WHERE id = ${crawlId}::uuid),
        site, "referrerIds", cardinality("referrerIds"), trace, ${ENTRY_COLUMNS}
      FROM json_populate_recordset(NULL::"Address", ${storableJson(addresses)}::json)
      ON CONFLICT (id) DO UPDATE SET position = excluded.position, state = excluded.state, sitemap = excluded.sitemap,
        root = excluded.root, depth = excluded.depth, redirects = excluded.redirects, onward = excluded.onward,
        target = excluded.target, moved = excluded.moved, status = excluded.status, cause = excluded.cause,
        trace = coalesce("Address".trace || excluded.trace, excluded.trace, "Address".trace)
      RETURNING site, state, position
    ),
    lanes AS (
      INSERT INTO "Lane" ("crawlId", site, position, "leaseUntil")
      SELECT ${crawlId}::uuid, site, min(position), 'epoch' FROM stored WHERE state = 'QUEUED' GROUP BY site
      ON CONFLICT DO NOTHING
    ),
    tallies AS (
      INSERT INTO "Tally" SELECT * FROM json_populate_recordset(NULL::"Tally", ${JSON.stringify(tallied)}::json)
      ON CONFLICT (id) DO UPDATE SET count = excluded.count, url = excluded.url
    ),
    job AS (UPDATE "Job" SET lapses = 0 WHERE id = ${jobId}::uuid AND lapses > 0)
    UPDATE "Crawl" SET counts = ${JSON.stringify(counts)}::jsonb, written = written + ${entries.size},
      unlogged = unlogged + ${pageCount}
    WHERE id = ${crawlId}::uuid`;
}
