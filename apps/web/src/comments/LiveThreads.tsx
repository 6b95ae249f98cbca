import { createContext, use, useMemo, type ReactNode } from 'react';
import { useRequests } from '../api/useRequests.ts';
import { effectsById } from '../changes/Effect.ts';
import { useRevision } from '../changes/LiveChanges.tsx';
import { useEffectsSince } from '../changes/useEffectsSince.ts';
import { ThreadsDocument, type ThreadFragment } from '../generated/operations.ts';
import { usePagedLists } from '../lists/usePagedLists.ts';
import { useAddress } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { commentedIn, keyOfCommented } from './Commented.ts';

interface Threads {
  /** Oldest first. */
  threads: ThreadFragment[] | undefined;
  error?: unknown;
  /** How many comments the open threads on a thing have, by `keyOfCommented`. */
  counts: ReadonlyMap<string, number>;
  /** One's own comments that are still on their way, with the thread or the thing that each is for. */
  unsent: { id: string; text: string }[];
}

const ThreadsContext = createContext<Threads>({ threads: undefined, counts: new Map(), unsent: [] });

/** The threads of the rule or the tree on the screen. Elsewhere, those of the whole project. */
export function LiveThreads({ children }: { children: ReactNode }): ReactNode {
  const { id: projectId } = useProject();
  const { session = '' } = useAddress();
  const { read } = useRequests();
  const { lists, error, readAt } = usePagedLists(
    async (key, after) =>
      (await read(ThreadsDocument, { projectId, session: key || null, after })).project?.threads,
    useMemo(() => new Map([[session, { count: Infinity }]]), [session]),
    useRevision('threads'),
  );
  const effects = useEffectsSince(
    readAt,
    (effect) => 'resolved' in effect || 'deleted' in effect || 'comment' in effect,
  );

  const value = useMemo((): Threads => {
    const effectOf = effectsById(effects);
    const threads = lists.get(session)?.nodes.map((thread) => ({
      ...thread,
      resolved: effectOf.get(thread.id)?.resolved ?? thread.resolved,
      comments: thread.comments.filter(({ id }) => !effectOf.get(id)?.deleted),
    }));
    const counts = new Map<string, number>();
    for (const thread of threads?.filter(({ resolved }) => !resolved) ?? []) {
      const key = keyOfCommented(commentedIn(thread));
      counts.set(key, (counts.get(key) ?? 0) + thread.comments.length);
    }
    const unsent = effects.flatMap(({ id, comment }) => (comment ? { id, text: comment } : []));
    return { threads, error, counts, unsent };
  }, [lists, session, error, effects]);

  return <ThreadsContext value={value}>{children}</ThreadsContext>;
}

export function useThreads(): Threads {
  return use(ThreadsContext);
}
