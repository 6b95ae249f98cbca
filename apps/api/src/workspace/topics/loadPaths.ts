import type { Transaction } from '../../database/openDatabase.ts';
import { shortTitle } from '../../engine/hierarchy/shortTitle.ts';
import { shortened } from '../../engine/shortened.ts';
import type { Placement } from './resolveParents.ts';

export interface PathNode extends Placement {
  /** Short enough for a message. */
  title: string;
}

type Row = PathNode & { name: string | null };

const LONGEST_TITLE = 80;

/** Some topics and all those that they are placed under, listed or not, by page. */
export async function loadPaths(prisma: Transaction, pageIds: string[]): Promise<Map<string, PathNode>> {
  // Subqueries, not joins: the planner cannot tell how few rows a recursion gives, and would read whole tables.
  const rows = await prisma.$queryRaw<Row[]>`
    WITH RECURSIVE path (id) AS (
      SELECT unnest(${pageIds}::uuid[])
      UNION
      SELECT (SELECT coalesce("correctedParentId", "inferredParentId") FROM "Topic" WHERE "pageId" = id) FROM path
    )
    SELECT "pageId", listed, "inferredParentId", "correctedParentId", confidence, "parentId", "subtreeSize",
      name, (SELECT coalesce(title, url) FROM "Page" WHERE id = "pageId") AS title
    FROM "Topic" WHERE "pageId" = ANY (ARRAY(SELECT id FROM path))`;
  const home = rows.find(({ parentId }) => parentId === null);
  return new Map(
    rows.map(({ name, title, ...placement }) => {
      const whole = name ?? shortTitle(title, home?.title) ?? '';
      return [placement.pageId, { ...placement, title: shortened(whole, LONGEST_TITLE) }];
    }),
  );
}

/** For each topic, those that it is shown under, from the root down. */
export async function ancestorIdsOf(prisma: Transaction, pageIds: string[]): Promise<string[][]> {
  const steps = await loadPaths(prisma, pageIds);
  return pageIds.map((pageId) => {
    const ids: string[] = [];
    for (let id = steps.get(pageId)?.parentId; id; id = steps.get(id)?.parentId) ids.push(id);
    return ids.reverse();
  });
}
