import type { Transaction } from '../../database/openDatabase.ts';
import type { TopicRow } from '../../database/rows.ts';
import { oldestFirst, paginate, type Connection, type PagingArgs } from '../graphql/paging.ts';

/** The topics of some pages, in the order that those came. */
export function listTopics(
  prisma: Transaction,
  pages: { projectId: string } | { topic: { parentId: string } },
  args: PagingArgs,
): Promise<Connection<TopicRow>> {
  const where = { removed: false, topic: { isNot: null }, ...pages };
  return paginate(args, {
    async rows(take, after) {
      const found = await prisma.page.findMany({
        ...oldestFirst(where, take, after),
        select: { position: true, topic: true },
      });
      return found.flatMap(({ position, topic }) => (topic ? [{ ...topic, position }] : []));
    },
    count: () => prisma.page.count({ where }),
  });
}
