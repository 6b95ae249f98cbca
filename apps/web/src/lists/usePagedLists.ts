import { useCallback, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { usePacedRevision } from '../changes/usePacedRevision.ts';
import { extendList, type Connection, type Demand } from './extendList.ts';

const EMPTY_LIST = { nodes: [], totalCount: 0, pageInfo: { hasNextPage: false, endCursor: null } };

/** Reads one batch of the list that `key` names. It gives nothing if the list's owner is gone. */
type ReadBatch<Node> = (key: string, after: string | null) => Promise<Connection<Node> | undefined>;

interface PagedLists<Node, Revision> {
  lists: ReadonlyMap<string, Connection<Node>>;
  error?: unknown;
  /** The revision that they have reached. */
  readAt: Revision;
}

/**
 * Holds as much of several lists as is demanded. At a new revision it reads them again to the same
 * length and swaps them all at once, so that no list shrinks under a person who has scrolled down it.
 */
export function usePagedLists<Node, Revision = unknown>(
  readBatch: ReadBatch<Node>,
  demands: ReadonlyMap<string, Demand<Node>>,
  latest: Revision,
): PagedLists<Node, Revision> {
  const [held, setHeld] = useState<PagedLists<Node, Revision>>({ lists: new Map(), readAt: latest });
  const revision = usePacedRevision(latest, held.readAt);

  const meet = useEffectEvent(async (key: string, demand: Demand<Node>, signal: AbortSignal) => {
    const known = held.lists.get(key);
    const list = await extendList(
      async (after) => (await readBatch(key, after)) ?? EMPTY_LIST,
      held.readAt === revision && !held.error ? known : undefined,
      { ...demand, count: Math.max(demand.count, known?.nodes.length ?? 0) },
      signal,
    );
    return [key, list] as const;
  });

  useEffect(() => {
    const reading = new AbortController();
    const { signal } = reading;
    Promise.all([...demands].map(([key, demand]) => meet(key, demand, signal))).then(
      (lists) => signal.aborted || setHeld({ lists: new Map(lists), readAt: revision }),
      (error: unknown) => signal.aborted || setHeld((before) => ({ ...before, error, readAt: revision })),
    );
    return () => reading.abort();
  }, [demands, revision]);

  return held;
}

export interface PagedList<Node, Revision = unknown> {
  /** Whose list this is. Until that of a new key has come, the last one stays. */
  key: string | undefined;
  list: Connection<Node> | undefined;
  error: unknown;
  readAt: Revision;
  readMore: () => void;
}

/** The same, for one list that grows as it is scrolled. */
export function usePagedList<Node, Revision = unknown>(
  readBatch: ReadBatch<Node>,
  key: string,
  revision?: Revision,
): PagedList<Node, Revision | undefined> {
  const [wanted, setWanted] = useState({ key, count: 0 });
  const count = wanted.key === key ? wanted.count : 0;
  const demands = useMemo(() => new Map([[key, { count }]]), [key, count]);
  const { lists, error, readAt } = usePagedLists(readBatch, demands, revision);
  const [[heldKey, list] = []] = lists;
  const readMore = useCallback(() => {
    if (heldKey === key && list?.pageInfo.hasNextPage) setWanted({ key, count: list.nodes.length + 1 });
  }, [key, heldKey, list]);
  return { key: heldKey, list, error, readAt, readMore };
}
