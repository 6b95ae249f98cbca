import type { Transaction } from '../../database/openDatabase.ts';
import type { Page } from '../../engine/Page.ts';
import { Refusal } from '../Refusal.ts';

export interface StoredPage extends Page {
  pageId: string;
  versionId: string;
}

/** Versions as the engine takes them, in the order asked for. */
export async function loadVersions(prisma: Transaction, versionIds: string[]): Promise<StoredPage[]> {
  return prisma.$queryRaw`
    SELECT page.url, version.html, page.id AS "pageId", version.id AS "versionId"
    FROM unnest(${versionIds}::uuid[]) WITH ORDINALITY AS wanted (id, place)
    JOIN "PageVersion" version USING (id)
    JOIN "Page" page ON page.id = version."pageId"
    ORDER BY place`;
}

export async function latestVersionIds(prisma: Transaction, pageIds: string[]): Promise<string[]> {
  const pages = await prisma.page.findMany({
    where: { id: { in: pageIds } },
    select: { id: true, versionId: true, removed: true, url: true },
  });
  const removed = pages.find((page) => page.removed);
  if (removed) throw new Refusal('CONFLICT', `${removed.url} has been removed from the project.`);
  const versionOf = new Map(pages.map(({ id, versionId }) => [id, versionId]));
  return pageIds.flatMap((id) => versionOf.get(id) ?? []);
}
