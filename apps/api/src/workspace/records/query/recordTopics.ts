// A record's topic is never stored. It is read from the tree each time, so correcting the tree corrects the data.

import { Prisma } from '../../../database/generated/client.ts';
import type { Transaction } from '../../../database/openDatabase.ts';
import { topicPathOf } from '../../../engine/rows/topicPath.ts';
import { notFound } from '../../access/projectOf.ts';
import { loadPaths } from '../../topics/loadPaths.ts';

const { sql } = Prisma;

/** The page that a record is filed by: its own if it has one, and else the list that it is in. */
export interface TopicSource {
  topicPageId: string;
  isOwnPage: boolean;
}

export interface RecordTopic {
  pageId: string | null;
  path: string[];
}

/** Follows a `record` in a statement. A thing's own page is no category, so it lies in that page's parent. */
export const TOPIC_OF_RECORD = {
  join: sql`
    LEFT JOIN "Topic" filed ON filed."pageId" = record."topicPageId"
    LEFT JOIN "Topic" original ON original."pageId" = filed."originalId"`,
  id: sql`CASE WHEN record."isOwnPage" OR NOT coalesce(original.listed, filed.listed)
    THEN coalesce(original."parentId", filed."parentId") ELSE coalesce(original."pageId", filed."pageId") END`,
};

/** The topic of each record, in two statements at most. `known` keeps paths from one call to the next. */
export async function topicsOf(
  prisma: Transaction,
  records: TopicSource[],
  known = new Map<string, string[]>(),
): Promise<RecordTopic[]> {
  const keyOf = ({ topicPageId, isOwnPage }: TopicSource): string =>
    isOwnPage ? `own ${topicPageId}` : topicPageId;
  const filings = [...new Map(records.map((record) => [keyOf(record), record])).values()];
  const [{ ids }] = await prisma.$queryRaw<{ ids: (string | null)[] | null }[]>`
    SELECT json_agg(${TOPIC_OF_RECORD.id} ORDER BY place) AS ids
    FROM unnest(${filings.map(({ topicPageId }) => topicPageId)}::uuid[], ${filings.map(({ isOwnPage }) => isOwnPage)}::boolean[])
      WITH ORDINALITY AS record ("topicPageId", "isOwnPage", place) ${TOPIC_OF_RECORD.join}`;
  const topicIds = new Map(filings.map((filing, index) => [keyOf(filing), ids?.[index] ?? null]));
  const unknown = [...new Set(ids)].flatMap((id) => (id === null || known.has(id) ? [] : id));
  for (const [id, path] of await pathsOf(prisma, unknown)) known.set(id, path);
  return records.map((record) => {
    const pageId = topicIds.get(keyOf(record)) ?? null;
    return { pageId, path: (pageId && known.get(pageId)) || [] };
  });
}

export async function pathsOf(prisma: Transaction, pageIds: string[]): Promise<Map<string, string[]>> {
  if (pageIds.length === 0) return new Map();
  const steps = await loadPaths(prisma, pageIds);
  const titlesTo = (pageId: string): string[] => {
    const titles: string[] = [];
    for (let step = steps.get(pageId); step; step = steps.get(step.parentId ?? '')) titles.push(step.title);
    return titles.reverse();
  };
  return new Map(pageIds.map((pageId) => [pageId, topicPathOf(titlesTo(pageId))]));
}

/** A query of the pages in a topic's subtree, with their copies. */
export function pagesUnder(topicPageId: string): Prisma.Sql {
  // Subqueries, not joins: the planner cannot tell how few rows a recursion gives, and would read whole tables.
  return sql`
    WITH RECURSIVE under (id, size) AS (
      SELECT ${topicPageId}::uuid, 2
      UNION ALL
      SELECT child.* FROM under,
        LATERAL (SELECT "pageId", "subtreeSize" FROM "Topic" WHERE "parentId" = id AND listed OFFSET 0) child
      WHERE size > 1
    )
    SELECT id FROM under
    UNION ALL
    SELECT "pageId" FROM "Topic" WHERE "originalId" IS NOT NULL AND ("originalId" IN (SELECT id FROM under)) IS TRUE`;
}

/** The tests that keep a topic's records. The root needs none. */
export async function isUnderTopic(
  prisma: Transaction,
  projectId: string,
  pageId: string,
): Promise<Prisma.Sql[]> {
  const topic = await prisma.topic.findUnique({ where: { pageId, projectId } });
  if (!topic) throw notFound('page');
  if (topic.listed && topic.parentId === null) return [];
  // Given the pages themselves, the planner can tell whether they hold few of the records or most.
  const [{ ids }] = await prisma.$queryRaw<{ ids: string }[]>`
    SELECT ARRAY(${pagesUnder(topic.originalId ?? pageId)})::text AS ids`;
  return [sql`record."topicPageId" = ANY (${ids}::uuid[])`];
}
