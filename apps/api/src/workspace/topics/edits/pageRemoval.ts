import { z } from 'zod';
import { counted } from '../../../engine/counted.ts';
import { InputError } from '../../../engine/InputError.ts';
import type { Edit } from '../../changes/Edit.ts';
import { Refusal } from '../../Refusal.ts';
import { updateTopics } from '../updateTopics.ts';
import { TREE, rememberTopics } from '../treeSnapshots.ts';

/** A removed page is only hidden: from lists, the tree, runs and records. Crawling it again does not bring it back. */
export const pageRemoval: Edit<{ pageIds: string[]; removed: boolean }> = {
  name: 'pageRemoval',
  session: () => TREE,
  state: z.object({ pageIds: z.array(z.string()), removed: z.boolean() }),
  subjects: ({ pageIds }) => pageIds.map((id) => `page ${id}`),
  describe: ({ pageIds, removed }) => ({
    type: removed ? 'PagesRemoved' : 'PagesRestored',
    description: `${removed ? 'removed' : 'restored'} ${counted(pageIds.length, 'page')}`,
  }),
  prepare:
    ({ projectId }, { pageIds: asked, removed }) =>
    async (transaction) => {
      const { rootPageId } = await transaction.project.findUniqueOrThrow({ where: { id: projectId } });
      if (removed && asked.some((id) => id === rootPageId)) {
        throw new InputError(
          'The page at the top of the tree cannot be removed. Put another page at the top first.',
        );
      }
      await rememberTopics(transaction, asked);
      const changed = await transaction.page.updateManyAndReturn({
        where: { id: { in: asked }, removed: !removed },
        data: { removed },
        select: { id: true },
      });
      if (changed.length === 0)
        throw new Refusal('CONFLICT', `That has been ${removed ? 'removed' : 'restored'} already.`);
      await updateTopics(transaction, projectId);
      const pageIds = changed.map(({ id }) => id);
      return { before: { pageIds, removed: !removed }, after: { pageIds, removed } };
    },
};
