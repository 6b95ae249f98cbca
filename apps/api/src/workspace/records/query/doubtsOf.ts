import type { Transaction } from '../../../database/openDatabase.ts';
import type { Dataset } from '../storage/Dataset.ts';
import { tableOf } from '../storage/recordTable.ts';

interface Doubts {
  recordCount: number;
  pageCount: number;
  seenAt: Date;
}

/** How many records lie on pages in doubt, or have cells from them. Null if none does. */
export async function doubtsOf(prisma: Transaction, { run, projectId }: Dataset): Promise<Doubts | null> {
  const where = { projectId, doubt: { not: null }, removed: false, goneAt: null };
  const ids = (await prisma.page.findMany({ where, select: { id: true } })).map(({ id }) => id);
  if (ids.length === 0) return null;
  const [doubts] = await prisma.$queryRaw<Doubts[]>`
    SELECT count(DISTINCT record.id)::int AS "recordCount", count(DISTINCT page.id)::int AS "pageCount",
      min("seenAt") AS "seenAt"
    FROM ${tableOf(run)} record, unnest(ARRAY["pageId", "topicPageId"]) AS source (id) JOIN "Page" page USING (id)
    WHERE page.id = ANY (${ids}::uuid[])`;
  return doubts.recordCount > 0 ? doubts : null;
}
