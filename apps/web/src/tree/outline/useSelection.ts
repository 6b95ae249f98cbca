import { useMemo, useState } from 'react';
import type { TopicFragment } from '../../generated/operations.ts';
import type { OutlineRow } from './outlineRows.ts';

export interface Selection {
  ids: ReadonlySet<string>;
  topics: TopicFragment[];
  add: (rows: OutlineRow[]) => void;
  toggle: (row: OutlineRow) => void;
  clear: () => void;
}

/** The topics to act on together. They stay selected when their rows go, so they can be gathered from several searches. */
export function useSelection(rootId: string): Selection {
  const [topics, setTopics] = useState<TopicFragment[]>([]);
  const ids = useMemo(() => new Set(topics.map(({ id }) => id)), [topics]);
  const add = (rows: OutlineRow[]): void =>
    setTopics((before) => {
      const all = [...before, ...rows.map(({ topic }) => topic)].filter(({ id }) => id !== rootId);
      return [...new Map(all.map((topic) => [topic.id, topic])).values()];
    });
  return {
    ids,
    topics,
    add,
    toggle: (row) =>
      ids.has(row.topic.id) ? setTopics(topics.filter(({ id }) => id !== row.topic.id)) : add([row]),
    clear: () => setTopics([]),
  };
}
