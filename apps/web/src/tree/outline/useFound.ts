import { useDebouncedValue } from '@mantine/hooks';
import { useMemo } from 'react';
import { useRequests } from '../../api/useRequests.ts';
import { effectsById } from '../../changes/Effect.ts';
import { useRevision } from '../../changes/LiveChanges.tsx';
import { useEffectsSince } from '../../changes/useEffectsSince.ts';
import { TopicSearchDocument } from '../../generated/operations.ts';
import { usePagedList } from '../../lists/usePagedLists.ts';
import { useProject } from '../../projects/ProjectContext.ts';
import type { Outline } from './useOutline.ts';
import { topicWith } from './withEffects.ts';

const TYPING_PAUSE_MS = 150;

export interface Found extends Pick<Outline, 'rows' | 'error' | 'readMore'> {
  /** Unknown until the answer to this search has come. */
  totalCount: number | undefined;
}

/** The topics that have some text in their name, title or address, as a flat outline. */
export function useFound(text: string): Found {
  const { id: projectId } = useProject();
  const { read } = useRequests();
  const [settled] = useDebouncedValue(text, TYPING_PAUSE_MS);
  const {
    key,
    list,
    error,
    readAt = 0,
    readMore,
  } = usePagedList(
    async (search, after) =>
      search
        ? (await read(TopicSearchDocument, { projectId, search, after })).project?.hierarchy?.topics
        : undefined,
    settled,
    useRevision('tree'),
  );
  const effects = useEffectsSince(readAt);
  const effectOf = useMemo(() => effectsById(effects), [effects]);

  const rows = useMemo(
    () =>
      list?.nodes.map((topic, index, { length }) => ({
        topic: topicWith(topic, effectOf.get(topic.id)),
        parent: undefined,
        depth: 0,
        open: false,
        moreFollow: list.pageInfo.hasNextPage && index === length - 1,
      })) ?? [],
    [list, effectOf],
  );
  return { rows, error, readMore, totalCount: key === text ? list?.totalCount : undefined };
}
