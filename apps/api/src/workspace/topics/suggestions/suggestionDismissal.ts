import { z } from 'zod';
import { counted } from '../../../engine/counted.ts';
import type { Edit } from '../../changes/Edit.ts';
import { TREE, rememberTopics } from '../treeSnapshots.ts';

const STATE = z.object({
  pageIds: z.array(z.string()),
  parentPageIds: z.array(z.string()),
  dismissed: z.boolean(),
});

/** Says that pages do not belong under parents. Those moves are not suggested again, nor made by inference. */
export const suggestionDismissal: Edit<z.infer<typeof STATE>> = {
  name: 'suggestionDismissal',
  session: () => TREE,
  state: STATE,
  subjects: ({ pageIds }) => pageIds.map((id) => `topic ${id} suggestion`),
  describe: ({ pageIds, dismissed }) => ({
    type: 'SuggestionsDismissed',
    description: `${dismissed ? 'dismissed' : 'brought back'} ${counted(pageIds.length, 'suggested move')}`,
  }),
  prepare: (_actor, wanted) => async (transaction) => {
    const { pageIds, parentPageIds, dismissed } = wanted;
    await rememberTopics(transaction, pageIds);
    await transaction.$executeRaw`
      UPDATE "Topic" SET "dismissedParentIds" =
        array_remove("dismissedParentIds", parent) || CASE WHEN ${dismissed} THEN ARRAY[parent] END
      FROM unnest(${pageIds}::uuid[], ${parentPageIds}::uuid[]) AS move (page, parent)
      WHERE "pageId" = page`;
    return { before: { ...wanted, dismissed: !dismissed }, after: wanted };
  },
};
