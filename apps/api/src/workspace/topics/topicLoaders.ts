import type { PageRow, TopicRow } from '../../database/rows.ts';
import { loader, many, one } from '../node/loader.ts';
import type { Workspace } from '../node/Workspace.ts';
import { ancestorIdsOf } from './loadPaths.ts';

/** The page at the top of a project's tree. The other loaders here take the id of a page. */
export const loadHome = one<Pick<PageRow, 'projectId' | 'title'>>(
  'projectId',
  (prisma, ids) => prisma.$queryRaw`
    SELECT "projectId", title FROM "Page" WHERE id IN (SELECT "rootPageId" FROM "Project" WHERE id = ANY (${ids.in}::uuid[]))`,
);

/** A removed page has no topic, and a copy none of its own. */
export const loadTopic = one<TopicRow>('pageId', (prisma, pageId) =>
  prisma.topic.findMany({ where: { pageId, listed: true } }),
);

const loadCopy = one<{ pageId: string; originalId: string }>(
  'pageId',
  (prisma, pageIds) => prisma.$queryRaw`
    SELECT "pageId", "originalId" FROM "Topic" JOIN "Page" page ON page.id = "pageId"
    WHERE "pageId" = ANY (${pageIds.in}::uuid[]) AND "originalId" IS NOT NULL AND NOT removed`,
);

/** The page that this one is a copy of, or else itself. */
export async function loadOriginalId(workspace: Workspace, pageId: string): Promise<string> {
  return (await loadCopy(workspace, pageId))?.originalId ?? pageId;
}

export const loadCopies = many<TopicRow>('originalId', (prisma, originalId) =>
  prisma.topic.findMany({ where: { originalId, page: { removed: false } }, orderBy: { position: 'asc' } }),
);

export const loadAncestorIds = loader(ancestorIdsOf);

export const loadChildCount = one<{ parentId: string | null; _count: number }>(
  'parentId',
  async (prisma, parentId) => {
    const counts = await prisma.topic.groupBy({
      by: ['parentId'],
      where: { parentId, listed: true },
      _count: true,
    });
    return counts;
  },
);
