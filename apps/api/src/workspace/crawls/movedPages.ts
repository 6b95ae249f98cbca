// One page must not become two, and give its records twice, because a later crawl meets it at another address.

import type { Transaction } from '../../database/openDatabase.ts';
import { idOf } from '../pages/idOf.ts';
import { settleTree } from '../topics/settleTree.ts';
import type { Actor } from '../Workspace.ts';

/** The address that the project has a page under, if `url` is another of that page's. */
export async function knownAs({ workspace, projectId }: Actor, url: string): Promise<string> {
  const where = { projectId, removed: false, aliases: { has: url } };
  return (await workspace.prisma.page.findFirst({ where, select: { url: true } }))?.url ?? url;
}

/**
 * Hides each stored page whose address now leads to another page, and brings it back if it stops doing so.
 * `visited` has each address that the crawl reached, and the page that it found there.
 */
export async function mergeMovedPages(
  transaction: Transaction,
  projectId: string,
  visited: Map<string, string>,
): Promise<void> {
  const found = JSON.stringify(
    [...visited].map(([url, target]) => ({ url, id: idOf(projectId, url), target: idOf(projectId, target) })),
  );
  const changed = await transaction.$executeRaw`
    WITH found AS (SELECT * FROM jsonb_to_recordset(${found}::jsonb) AS (url text, id uuid, target uuid)),
    freed AS (
      SELECT found.id, found.url, holder.id AS holder
      FROM "Page" holder CROSS JOIN unnest(holder.aliases) AS alias JOIN found ON found.url = alias
      WHERE holder."projectId" = ${projectId}::uuid AND found.id = found.target
    ),
    moved AS (
      SELECT found.* FROM found JOIN "Page" USING (id)
      JOIN "Page" target ON target.id = found.target AND NOT target.removed
      WHERE found.id <> found.target AND NOT "Page".removed
    ),
    root AS (
      UPDATE "Project" SET "rootPageId" = moved.target FROM moved
      WHERE "Project".id = ${projectId}::uuid AND "rootPageId" = moved.id RETURNING moved.target
    ),
    unpinned AS (UPDATE "Topic" SET "correctedParentId" = NULL, "inferredParentId" = NULL FROM root WHERE "pageId" = root.target)
    UPDATE "Page" SET
      removed = id IN (SELECT id FROM moved) OR (removed AND id NOT IN (SELECT id FROM freed)),
      aliases = ARRAY(SELECT unnest(aliases) EXCEPT SELECT url FROM freed)
    WHERE id IN (SELECT id FROM moved UNION SELECT id FROM freed UNION SELECT holder FROM freed)`;
  if (changed > 0) await settleTree(transaction, projectId);
}
