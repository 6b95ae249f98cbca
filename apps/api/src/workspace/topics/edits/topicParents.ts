import { z } from 'zod';
import { counted } from '../../../engine/counted.ts';
import { InputError } from '../../../engine/InputError.ts';
import type { Edit } from '../../changes/Edit.ts';
import { Refusal } from '../../Refusal.ts';
import { loadPaths, type PathNode } from '../loadPaths.ts';
import { placedUnder } from '../resolveParents.ts';
import { TREE } from '../treeSnapshots.ts';
import { placeTopics, type Move } from './placeTopics.ts';

const STATE = z.object({
  pageIds: z.array(z.string()),
  /** One for each page. An edit that asks for none leaves the pages where they are. */
  parentPageIds: z.array(z.string()),
  pinnedPageIds: z.array(z.string()),
  /** For the log. */
  description: z.string().default(''),
});

type Parents = z.input<typeof STATE>;

/** Moves, pins and unpins topics. */
export const topicParents: Edit<Parents> = {
  name: 'topicParents',
  session: () => TREE,
  state: STATE,
  subjects: ({ pageIds }) => pageIds.map((id) => `topic ${id} parent`),
  describe: ({ pageIds, description = '' }) => ({
    type: pageIds.length === 1 ? 'TopicMoved' : 'TopicsMoved',
    description,
  }),
  prepare:
    (_actor, { pageIds, parentPageIds, pinnedPageIds }) =>
    async (transaction) => {
      const steps = await loadPaths(transaction, [...pageIds, ...parentPageIds]);
      const pinnedIds = new Set(pinnedPageIds);
      const before: Move[] = [];
      const after = pageIds.map((pageId, index): Move => {
        const page = nodeAt(steps, pageId);
        if (!page.listed) throw new Refusal('CONFLICT', `“${page.title}” is no longer in the tree.`);
        const parentId = parentPageIds.at(index) ?? page.parentId;
        if (!parentId)
          throw new InputError(`“${page.title}” is the top of the tree, and has no parent to pin it to.`);
        const placedId = placedUnder(page) ?? parentId;
        before.push({ pageId, parentId: placedId, pinned: page.correctedParentId !== null });
        return { pageId, parentId: nodeAt(steps, parentId).pageId, pinned: pinnedIds.has(pageId) };
      });
      await placeTopics(transaction, steps, after);
      const stays = after.every(({ parentId }, index) => parentId === before[index].parentId);
      return { before: stateOf(before, steps, stays), after: stateOf(after, steps, stays) };
    },
};

function nodeAt(steps: Map<string, PathNode>, pageId: string): PathNode {
  const step = steps.get(pageId);
  if (!step) throw new InputError('That page is not in the tree yet. Infer the tree first.');
  return step;
}

function stateOf(moves: Move[], steps: Map<string, PathNode>, stays: boolean): Parents {
  const named = (ids: string[], noun: string): string =>
    new Set(ids).size === 1 ? `“${nodeAt(steps, ids[0]).title}”` : counted(new Set(ids).size, noun);
  const pageIds = moves.map(({ pageId }) => pageId);
  const parentPageIds = moves.map(({ parentId }) => parentId);
  const pinnedPageIds = moves.filter(({ pinned }) => pinned).map(({ pageId }) => pageId);
  const [pages, parents] = [named(pageIds, 'page'), named(parentPageIds, 'parent')];
  const description =
    stays && pinnedPageIds.length < pageIds.length
      ? `unpinned ${pages}`
      : `${stays ? 'pinned' : 'moved'} ${pages} under ${parents}`;
  return { pageIds, parentPageIds, pinnedPageIds, description };
}
