import { useState } from 'react';
import { useAction, type Action } from '../api/useAction.ts';
import type { PageNameFragment } from '../generated/operations.ts';
import { extendList } from '../lists/extendList.ts';
import type { PagedList } from '../lists/usePagedLists.ts';
import { showError } from '../shell/notices.tsx';
import type { ReadMatches } from './usePageSearch.ts';

interface Ticks {
  ids: ReadonlySet<string>;
  set: (ids: string[]) => void;
  /** Ticks every match, also those that have not been scrolled to. */
  all: Action<[]>;
}

/** The ticked pages of a list. One that a search has since hidden does not count, so that it is not removed unseen. */
export function useTicks({ key = '', list }: PagedList<PageNameFragment>, readMatches: ReadMatches): Ticks {
  const [ticked, setTicked] = useState({ key, ids: new Set<string>() });
  const set = (ids: string[]): void => setTicked({ key, ids: new Set(ids) });
  const all = useAction(async () => {
    if (!list) return;
    const readBatch = async (after: string | null): Promise<typeof list> => {
      const batch = await readMatches(key, after);
      if (!batch) throw new Error('This project is gone.');
      return batch;
    };
    const { nodes } = await extendList(readBatch, list, { count: Infinity }, new AbortController().signal);
    set(nodes.map(({ id }) => id));
  }, showError);

  const mayBeUnread = ticked.key === key && list?.pageInfo.hasNextPage;
  const ids = mayBeUnread
    ? ticked.ids
    : new Set(list?.nodes.flatMap(({ id }) => (ticked.ids.has(id) ? id : [])));
  return { ids, set, all };
}
