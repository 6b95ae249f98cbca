import { Prisma } from '../../../database/generated/client.ts';
import type { Transaction } from '../../../database/openDatabase.ts';
import { GONE_STATUSES } from '../../../sources/crawling/Frontier.ts';
import { LONGEST_DOUBT_MS } from '../../../sources/crawling/judging/verdicts.ts';
import { listOf } from '../../../sources/crawling/series.ts';
import { textIn } from '../storage/insertRecords.ts';
import { MAX_RECORDS_ON_A_PAGE } from '../storage/recordPacker.ts';
import { cellColumnsOf, tableOf } from '../storage/recordTable.ts';
import { stampOf } from '../storage/stamps.ts';
import { beforeIfAlike } from './carryOver.ts';
import type { OpenRun } from './OpenRun.ts';

const { join, raw, sql } = Prisma;

/**
 * Records move between the pages of a list, and a page in doubt is read as it last was. So in a list that has such a
 * page, a record that has moved off it is not given twice, and one that may have moved onto it is not removed.
 * Answers with how many rows that adds, or takes away.
 */
export async function allowForDoubts(prisma: Transaction, open: OpenRun): Promise<number> {
  const { run, columns } = open;
  const before = beforeIfAlike(open);
  const keys = columns.filter(({ slotId }) => run.keySlotIds.includes(slotId));
  if (keys.length === 0 || before?.run.keySince !== run.keySince) return 0;
  const [table, earlier] = [tableOf(run), tableOf(before.run)];
  const pages = await prisma.$queryRaw<{ id: string; url: string; doubtedSince: Date | null }[]>`
    SELECT id, url, "doubtedSince" FROM "Page"
    WHERE id IN (SELECT "pageId" FROM ${earlier} UNION SELECT "pageId" FROM ${table}) AND NOT removed AND "goneAt" IS NULL`;
  const besides = (others: { url: string }[]): string[] => {
    const lists = new Set(others.map(({ url }) => listOf(url)));
    return pages.filter(({ url }) => lists.has(listOf(url))).map(({ id }) => id);
  };
  const stale = pages.filter(({ doubtedSince }) => doubtedSince !== null);
  const lately = stale.filter(({ doubtedSince }) => Date.now() - Number(doubtedSince) < LONGEST_DOUBT_MS);
  // A new page of a list that gives no records may be a fault, or just the list's end. So it is waited for once.
  const barren = await prisma.$queryRaw<{ url: string }[]>`
    SELECT url FROM "Address" address
    WHERE "crawlId" IN (SELECT id FROM "Crawl" WHERE "projectId" = (SELECT "projectId" FROM "Rule" WHERE id = ${run.ruleId}::uuid))
      AND onward AND NOT moved AND state IN ('FETCHED', 'FAILED', 'ALIAS') AND coalesce(status, 0) <> ALL (${GONE_STATUSES}::int[])
      AND "pageId" NOT IN (SELECT "pageId" FROM ${table})
      AND NOT EXISTS (
        SELECT FROM "PageVersion" version JOIN "Page" page ON page.id = version."pageId"
        WHERE page.id = address."pageId" AND "goneAt" IS NULL AND "createdAt" < ${before.run.finishedAt}::timestamptz
      )`;
  if (stale.length + barren.length === 0) return 0;

  const sameKey = (one: string, other: string): Prisma.Sql =>
    raw(keys.map((column) => `${textIn(one, column)} = ${textIn(other, column)}`).join(' AND '));
  const dropped = await prisma.$executeRaw`
    DELETE FROM ${table} stale USING ${table} moved
    WHERE stale."pageId" = ANY (${stale.map(({ id }) => id)}::uuid[]) AND moved."pageId" = ANY (${besides(stale)}::uuid[])
      AND ${sameKey('stale', 'moved')}
      AND (SELECT "seenAt" FROM "Page" WHERE id = stale."pageId") < (SELECT "seenAt" FROM "Page" WHERE id = moved."pageId")
      AND NOT EXISTS (
        SELECT FROM ${earlier} old JOIN ${earlier} twin ON ${sameKey('old', 'twin')}
        WHERE old."pageId" = moved."pageId" AND twin."pageId" = stale."pageId" AND ${sameKey('old', 'moved')}
          AND old."addedAt" <= ${stampOf(before.run)}::float8
      )`;

  const copied = sql`"addedAt", "changedAt", "firstSeenAt", confidence, id, key, "pageId", "versionId", "linkedVersionId", "topicPageId",
    "isOwnPage", overridden, url, places, ${join(cellColumnsOf(columns).names)}`;
  // Each goes to the end of its page's range of positions, which also shows that it has been kept before.
  const size = raw(String(MAX_RECORDS_ON_A_PAGE));
  const kept = await prisma.$executeRaw`
    INSERT INTO ${table} (position, ${copied})
    SELECT (floor(position / ${size}) + 1) * ${size} - row_number() OVER (PARTITION BY "pageId" ORDER BY position DESC), ${copied}
    FROM ${earlier} old
    WHERE ("pageId" = ANY (${besides(lately)}::uuid[])
        OR "pageId" = ANY (${besides(barren)}::uuid[]) AND position::bigint % ${size} < ${size} / 2)
      AND NOT EXISTS (SELECT FROM ${table} new WHERE ${sameKey('old', 'new')})
    ON CONFLICT DO NOTHING`;
  return kept - dropped;
}
