import { effectsById, type Effect } from '../../changes/Effect.ts';
import type { TopicFragment } from '../../generated/operations.ts';
import type { Connection } from '../../lists/extendList.ts';

const WHOLE = { hasNextPage: false, endCursor: null };

/** The part of the tree that has been read: its root, and the children of some topics. */
export interface ReadTree {
  root: TopicFragment;
  lists: ReadonlyMap<string, Connection<TopicFragment>>;
}

export interface ShownTopic extends TopicFragment {
  /** Unknown for one that a search has found. */
  parentId?: string;
  busy?: boolean;
}

/** A topic with the name and the pin that edits have given it. */
export function topicWith<Topic extends TopicFragment>(topic: Topic, effect?: Effect): Topic & ShownTopic {
  if (!effect) return topic;
  const { name = topic.name, pinned = topic.pinned, busy } = effect;
  return { ...topic, name, pinned, busy, confidence: (effect.topic ?? topic).confidence };
}

/** The tree as it is after some edits. Sizes are right as far as what has been read can tell. */
export function withEffects({ root, lists }: ReadTree, effects: Effect[]): ReadTree {
  const effectOf = effectsById(effects);
  const topics = new Map([[root.id, root]]);
  const parentIds = new Map<string, string>();
  const firstMovedTo = new Map(
    effects.toReversed().flatMap(({ id, parentId }) => (parentId ? [[id, parentId]] : [])),
  );
  for (const [parentId, { nodes }] of lists) {
    for (const topic of nodes) {
      // A list that was opened after a move has the topic too. The sizes are those from before it.
      if (parentIds.has(topic.id) && firstMovedTo.get(topic.id) === parentId) continue;
      topics.set(topic.id, topic);
      parentIds.set(topic.id, parentId);
    }
  }

  /** From a topic up to the root, or to the last that is known. */
  function pathFrom(id: string | undefined): Set<string> {
    const path = new Set<string>();
    for (let at = id; at && !path.has(at); at = parentIds.get(at)) path.add(at);
    return path;
  }

  function resize(parentId: string, children: 1 | -1, size: number): void {
    for (const id of pathFrom(parentId)) {
      const topic = topics.get(id);
      if (!topic) continue;
      const childCount = topic.childCount + (id === parentId ? children : 0);
      const subtreeSize = id === root.id ? topic.subtreeSize : topic.subtreeSize + children * size;
      topics.set(id, { ...topic, childCount, subtreeSize });
    }
  }

  for (const { id, parentId, topic: told } of effects) {
    const [topic, formerId] = [topics.get(id) ?? told, parentIds.get(id)];
    // The server will refuse a move under one's own subtopic.
    if (!topic || !parentId || parentId === formerId || id === root.id || pathFrom(parentId).has(id))
      continue;
    topics.set(id, topic);
    parentIds.set(id, parentId);
    if (formerId) resize(formerId, -1, topic.subtreeSize);
    // One that comes from out of sight may have been counted there already.
    if (formerId || topics.get(parentId)?.childCount === 0) resize(parentId, 1, topic.subtreeSize);
  }

  const shown = new Map([...lists].map(([id, list]) => [id, { ...list, nodes: list.nodes.slice(0, 0) }]));
  for (const [id, parentId] of parentIds) {
    const topic = topics.get(id);
    const list = shown.get(parentId) ?? { nodes: [], totalCount: 0, pageInfo: WHOLE };
    const lastRead = lists.get(parentId)?.nodes.at(-1);
    if (!topic || (list.pageInfo.hasNextPage && lastRead && topic.position > lastRead.position)) continue;
    list.nodes.push(topicWith({ ...topic, parentId }, effectOf.get(id)));
    shown.set(parentId, list);
  }
  for (const { nodes } of shown.values()) nodes.sort((a, b) => a.position - b.position);
  return { root: topicWith(topics.get(root.id) ?? root, effectOf.get(root.id)), lists: shown };
}
