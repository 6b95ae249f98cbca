import type { TopicFragment } from '../generated/operations.ts';
import type { Connection } from '../lists/extendList.ts';

export interface OutlineRow {
  topic: TopicFragment;
  parent: OutlineRow | undefined;
  depth: number;
  open: boolean;
  /** This is the last child read so far, and its parent has more. */
  moreFollow: boolean;
}

/** The lines of the outline from top to bottom, given the children that have been read. */
export function outlineRows(
  root: TopicFragment,
  childrenById: ReadonlyMap<string, Connection<TopicFragment>>,
  isOpen: (id: string) => boolean,
): OutlineRow[] {
  const rows: OutlineRow[] = [];
  // Lists are read side by side, so a topic that is being moved can be in two of them.
  const seen = new Set<string>();

  function add(topic: TopicFragment, parent: OutlineRow | undefined, moreFollow: boolean): void {
    if (seen.has(topic.id)) return;
    seen.add(topic.id);
    const row = { topic, parent, depth: parent ? parent.depth + 1 : 0, open: isOpen(topic.id), moreFollow };
    rows.push(row);
    const children = row.open ? childrenById.get(topic.id) : undefined;
    children?.nodes.forEach((child, index, { length }) =>
      add(child, row, children.pageInfo.hasNextPage && index === length - 1),
    );
  }

  add(root, undefined, false);
  return rows;
}

/** Whether a topic can go under `target`: not under itself or one of its own descendants. */
export function canMoveUnder(topicId: string, target: OutlineRow): boolean {
  for (let row: OutlineRow | undefined = target; row; row = row.parent) {
    if (row.topic.id === topicId) return false;
  }
  return true;
}
