import { Prisma } from '../../database/generated/client.ts';
import type { Transaction } from '../../database/openDatabase.ts';
import type { TopicRow } from '../../database/rows.ts';
import { storable } from '../../database/storable.ts';
import { paginate, type Connection, type PagingArgs } from '../graphql/paging.ts';

/** A condition on a row of "Topic", which is called `topic`. */
export type Condition = Prisma.Sql;

export const PINNED = Prisma.sql`topic."correctedParentId" IS NOT NULL`;

/** The methods do not all give it the same parent. */
export const DISPUTED = Prisma.sql`topic."pageId" IN (SELECT "pageId" FROM "Comparison" WHERE "parentIds"[1] <> ANY ("parentIds"))`;

export const SUGGESTED = Prisma.sql`NOT ${PINNED} AND topic."suggestedParentId" <> topic."parentId"
  AND topic."suggestedParentId" <> ALL (topic."dismissedParentIds")
  AND (SELECT listed FROM "Topic" WHERE "pageId" = topic."suggestedParentId")`;

export function ofProject(projectId: string): Condition {
  return Prisma.sql`topic."projectId" = ${projectId}::uuid`;
}

export function childOf(pageId: string): Condition {
  return Prisma.sql`topic."parentId" = ${pageId}::uuid`;
}

export function descendantOf(pageId: string): Condition {
  return Prisma.sql`topic."parentId" = ANY (ARRAY(
    WITH RECURSIVE branch (id) AS (
      SELECT ${pageId}::uuid
      UNION ALL
      SELECT unnest(ARRAY(SELECT "pageId" FROM "Topic" WHERE "parentId" = id AND "subtreeSize" > 1)) FROM branch
    )
    SELECT id FROM branch))`;
}

/** Its name, title or address holds the text, in any case. */
export function matching(search: string): Condition {
  const text = Prisma.sql`lower(${storable(search).trim()})`;
  return Prisma.sql`(strpos(lower(topic.name), ${text}) > 0 OR (
    SELECT strpos(lower(title), ${text}) > 0 OR strpos(lower(url), ${text}) > 0 FROM "Page" WHERE id = topic."pageId"))`;
}

/** The topics that meet all the conditions, in the order that their pages came. */
export function listTopics(
  prisma: Transaction,
  conditions: Condition[],
  args: PagingArgs,
): Promise<Connection<TopicRow>> {
  const topics = Prisma.sql`"Topic" topic WHERE listed AND ${Prisma.join(conditions, ' AND ')}`;
  return paginate(args, {
    rows: (take, after = 0) =>
      prisma.$queryRaw<
        TopicRow[]
      >`SELECT * FROM ${topics} AND position > ${after} ORDER BY position LIMIT ${take}`,
    async count() {
      const [{ count }] = await prisma.$queryRaw<{ count: number }[]>`SELECT count(*)::int FROM ${topics}`;
      return count;
    },
  });
}
