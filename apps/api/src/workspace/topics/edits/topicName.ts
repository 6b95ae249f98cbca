import { z } from 'zod';
import { InputError } from '../../../engine/InputError.ts';
import type { Edit } from '../../changes/Edit.ts';
import { TREE, rememberingTopics } from '../treeSnapshots.ts';

const STATE = z.object({
  pageId: z.string(),
  name: z.string().nullable(),
  /** The page's own, for the log. */
  title: z.string().default(''),
});

export const topicName: Edit<z.input<typeof STATE>> = {
  name: 'topicName',
  session: () => TREE,
  state: STATE,
  subjects: ({ pageId }) => [`topic ${pageId} name`],
  describe: ({ name, title }) => ({
    type: 'TopicRenamed',
    description: name === null ? `gave “${title}” its own title back` : `renamed “${title}” to “${name}”`,
  }),
  prepare:
    (_actor, { pageId, name }) =>
    async (transaction) => {
      const [old] = await transaction.$queryRaw<{ name: string | null; title: string }[]>`
        WITH remembered AS (${rememberingTopics([pageId])})
        UPDATE "Topic" topic SET name = ${name} FROM "Topic" old WHERE topic."pageId" = ${pageId}::uuid AND old."pageId" = topic."pageId"
        RETURNING old.name, (SELECT coalesce(title, url) FROM "Page" WHERE id = old."pageId") AS title`;
      if (!old) throw new InputError('That page is not in the tree yet. Infer the tree first.');
      return { before: { pageId, ...old }, after: { pageId, ...old, name } };
    },
};
