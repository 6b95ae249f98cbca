import { useApolloClient } from '@apollo/client/react';
import { createContext, use, useEffect, useMemo, useReducer, useRef, type ReactNode } from 'react';
import { reconnecting } from '../api/reconnecting.ts';
import { ChangesDocument } from '../generated/operations.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { showError } from '../shell/notices.tsx';
import { advance, revisionsAt, type Change, type Revisions } from './revisions.ts';

interface Changes {
  revisions: Revisions;
  takeIn: (change: Change) => void;
}

const ChangesContext = createContext<Changes | undefined>(undefined);

/** Follows the project's log from where the project was read, and after a lost connection from where it stopped. */
export function LiveChanges({ children }: { children: ReactNode }): ReactNode {
  const client = useApolloClient();
  const { id: projectId, seq } = useProject();
  const [revisions, takeIn] = useReducer(advance, seq, revisionsAt);
  const lastSeq = useRef(seq);

  useEffect(() => {
    const subscription = reconnecting(() =>
      client.subscribe({
        query: ChangesDocument,
        variables: { projectId, afterSeq: lastSeq.current },
        fetchPolicy: 'no-cache',
      }),
    ).subscribe({
      next: ({ changes: change }) => {
        lastSeq.current = change.seq;
        takeIn(change);
      },
      error: showError,
    });
    return () => subscription.unsubscribe();
  }, [client, projectId]);

  const changes = useMemo(() => ({ revisions, takeIn }), [revisions]);
  return <ChangesContext value={changes}>{children}</ChangesContext>;
}

export function useChanges(): Changes {
  const changes = use(ChangesContext);
  if (!changes) throw new Error('useChanges needs <LiveChanges> above it.');
  return changes;
}
