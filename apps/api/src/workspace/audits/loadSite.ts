import type { Transaction } from '../../database/openDatabase.ts';
import type { Frame } from '../../engine/content/index.ts';
import type { TreePage } from '../../engine/hierarchy/TopicTree.ts';
import { InputError } from '../../engine/InputError.ts';
import { FRAME_PAGES } from '../../engine/reading/framesOf.ts';
import { spread } from '../../engine/statistics.ts';
import type { Workspace } from '../node/Workspace.ts';
import { loadVersions } from '../pages/loadVersions.ts';
import { framesTask } from '../pages/readingTasks.ts';

/** Small enough that a thread's time limit, which is for a batch, is not met by slow pages together. */
export const PAGES_AT_ONCE = 20;

export interface StoredTreePage extends TreePage {
  id: string;
  versionId: string;
}

interface Row extends Pick<StoredTreePage, 'id' | 'versionId' | 'url' | 'aliases' | 'title' | 'name'> {
  parentId: string | null;
  originalId: string | null;
  laterPageOfId: string | null;
  isGone: boolean;
}

/** A project's pages in the tree as it was corrected, the root first, and what their templates repeat. */
export async function loadSite(
  { prisma, engine }: Workspace,
  projectId: string,
): Promise<{ pages: StoredTreePage[]; frames: Map<string, Frame> }> {
  const pages = await loadTreePages(prisma, projectId);
  const sample = spread(pages, FRAME_PAGES).map(({ versionId }) => versionId);
  return { pages, frames: await engine.run(framesTask, await loadVersions(prisma, sample)) };
}

/** A page that the site no longer has is left out, and its children move up. */
async function loadTreePages(prisma: Transaction, projectId: string): Promise<StoredTreePage[]> {
  const rows = await prisma.$queryRaw<Row[]>`
    SELECT page.id, "versionId", url, aliases, title, topic.name, "parentId", "originalId", "laterPageOfId",
      "goneAt" IS NOT NULL AS "isGone"
    FROM "Topic" topic JOIN "Page" page ON page.id = "pageId" JOIN "Project" project ON project.id = topic."projectId"
    WHERE project.id = ${projectId}::uuid AND NOT removed ORDER BY page.id <> "rootPageId", topic.position`;
  const [root] = rows;
  if (!root) throw new InputError('This project has no tree yet. Crawl a site, or upload saved pages.');
  const kept = rows.filter((row) => row === root || !row.isGone);
  const urlOf = new Map<string | null, string>(kept.map(({ id, url }) => [id, url]));
  const parentOf = new Map<string | null, string | null>(rows.map(({ id, parentId }) => [id, parentId]));
  const above = (id: string | null): string => {
    while (id && !urlOf.has(id)) id = parentOf.get(id) ?? null;
    return urlOf.get(id) ?? root.url;
  };
  return kept.map(({ parentId, originalId, laterPageOfId, isGone: _, ...page }) => ({
    ...page,
    parent: page.id === root.id ? null : above(parentId ?? originalId),
    copyOf: urlOf.get(originalId) ?? null,
    laterPageOf: urlOf.get(laterPageOfId) ?? null,
  }));
}
