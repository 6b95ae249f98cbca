import { z } from 'zod';
import type { Transaction } from '../../database/openDatabase.ts';
import { InputError } from '../../engine/InputError.ts';
import type { Edit } from '../changes/Edit.ts';
import { Refusal } from '../Refusal.ts';

interface Step {
  pageId: string;
  title: string;
  removed: boolean;
  pinned: boolean;
}

/** A page and those that it is placed under, up to the root, removed ones too. Empty if it is not in the tree. */
export function pathToRoot(prisma: Transaction, pageId: string): Promise<Step[]> {
  return prisma.$queryRaw`
    WITH RECURSIVE path AS (
      SELECT *, 0 AS height FROM "Topic" WHERE "pageId" = ${pageId}::uuid
      UNION ALL
      SELECT above.*, height + 1
      FROM path JOIN "Topic" above ON above."pageId" = coalesce(path."correctedParentId", path."inferredParentId")
    )
    SELECT "pageId", left(coalesce(title, url), 80) AS title, removed, "correctedParentId" IS NOT NULL AS pinned
    FROM path JOIN "Page" ON id = "pageId" ORDER BY height`;
}

const STATE = z.object({
  pageId: z.string(),
  parentPageId: z.string(),
  /** False when a first correction is undone. */
  pinned: z.boolean(),
  /** Only for the log to read well. */
  titles: z.array(z.string()).default([]),
});

export const topicParent: Edit<z.input<typeof STATE>> = {
  name: 'topicParent',
  state: STATE,
  subjects: ({ pageId }) => [`topic ${pageId} parent`],
  describe: ({ titles: [page, parent] = [] }) => ({
    type: 'TopicMoved',
    description: `moved “${page}” under “${parent}”`,
  }),
  prepare:
    (_actor, { pageId, parentPageId, pinned }) =>
    async (transaction) => {
      const [page, oldParent] = await pathToRoot(transaction, pageId);
      const newPath = await pathToRoot(transaction, parentPageId);
      if (!page || newPath.length === 0)
        throw new InputError('That page is not in the tree yet. Infer the tree first.');
      if (page.removed) throw new Refusal('CONFLICT', `“${page.title}” has been removed.`);
      if (newPath.some((step) => step.pageId === pageId)) {
        throw new Refusal('CYCLE', `“${page.title}” cannot go under itself or one of its own subtopics.`);
      }

      const parentId = newPath.find(({ removed }) => !removed)?.pageId;
      const placed = pinned
        ? { correctedParentId: parentPageId }
        : { correctedParentId: null, inferredParentId: parentPageId };
      await transaction.topic.update({ where: { pageId }, data: { ...placed, parentId } });
      return {
        before: {
          pageId,
          parentPageId: oldParent.pageId,
          pinned: page.pinned,
          titles: [page.title, oldParent.title],
        },
        after: { pageId, parentPageId, pinned, titles: [page.title, newPath[0].title] },
      };
    },
};
