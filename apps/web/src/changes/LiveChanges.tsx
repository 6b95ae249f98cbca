import { gql, type ApolloClient } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { notifications } from '@mantine/notifications';
import {
  createContext,
  use,
  useEffect,
  useState,
  useSyncExternalStore,
  type ComponentProps,
  type ReactNode,
} from 'react';
import { useViewer } from '../accounts/SignedIn.tsx';
import { codeOf } from '../api/errors.ts';
import { reconnecting } from '../api/reconnecting.ts';
import { ChangesDocument } from '../generated/operations.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { DeadEnd } from '../shell/DeadEnd.tsx';
import { showError } from '../shell/notices.tsx';
import { ReloadButton } from '../shell/ReloadButton.tsx';
import { editStorage, type UnsentEdit } from './editStorage.ts';
import { LiveProject, type Answer, type Known } from './LiveProject.ts';
import { RefusedEdits } from './RefusedEdits.tsx';
import type { Subject } from './revisions.ts';

/** Why the log can no longer be followed, by the code of the refusal. */
const ENDINGS = new Map<unknown, ComponentProps<typeof DeadEnd>>([
  [
    'NOT_FOUND',
    {
      title: 'You are no longer in this project',
      description: 'It was deleted, or an owner removed you. To come back, ask one for an invitation.',
    },
  ],
  [
    'BAD_USER_INPUT',
    {
      title: 'This window is out of date',
      description: 'The server was upgraded, or restored from a backup.',
      children: <ReloadButton>Open the project again</ReloadButton>,
    },
  ],
]);

export const LiveProjectContext = createContext<LiveProject | undefined>(undefined);

/** Follows the project's log from where the project was read, and after a lost connection from where it stopped. */
export function LiveChanges({ children }: { children: ReactNode }): ReactNode {
  const client = useApolloClient();
  const viewer = useViewer();
  const { id: projectId, seq } = useProject();
  const [live] = useState(
    () => new LiveProject(viewer.id, seq, editStorage(viewer.id, projectId), (edit) => send(client, edit)),
  );

  const [refusal, setRefusal] = useState<unknown>();
  const ending = ENDINGS.get(refusal);

  useEffect(() => {
    live.resume();
    const subscription = reconnecting(() =>
      client.subscribe({
        query: ChangesDocument,
        variables: { projectId, afterSeq: live.lastSeq },
        fetchPolicy: 'no-cache',
      }),
    ).subscribe({
      next: ({ changes: change }) => live.takeIn(change),
      error: (error) => (ENDINGS.has(codeOf(error)) ? setRefusal(codeOf(error)) : showError(error)),
    });
    return () => subscription.unsubscribe();
  }, [client, projectId, live]);

  // Whatever else was under way has been refused too, and would say so.
  useEffect(() => {
    if (ending) notifications.clean();
  }, [ending]);

  return (
    <LiveProjectContext value={live}>
      {ending ? <DeadEnd {...ending} /> : children}
      <RefusedEdits live={live} />
    </LiveProjectContext>
  );
}

async function send(client: ApolloClient, { mutation, variables, opId }: UnsentEdit): Promise<Answer> {
  const { data } = await client.mutate<Answer>({
    mutation: gql(mutation),
    variables: { ...variables, opId },
    fetchPolicy: 'no-cache',
  });
  return data ?? {};
}

/** For acting on the project. Unlike `useChanges`, it never draws its component again. */
export function useLiveProject(): LiveProject {
  const live = use(LiveProjectContext);
  if (!live) throw new Error('This needs <LiveChanges> above it.');
  return live;
}

/** A part of what is known. Its component is drawn again only when that part is no longer the very same. */
export function useChanges<Part>(select: (known: Known) => Part): Part {
  const { subscribe, known } = useLiveProject();
  return useSyncExternalStore(subscribe, () => select(known()));
}

export function useRevision(subject: Subject): number {
  return useChanges(({ revisions }) => revisions[subject]);
}

/** Gives the last change that the person has seen. Note it when they begin an edit, as that edit's `baseSeq`. */
export function useSeenSeq(): () => number {
  const { known } = useLiveProject();
  return () => known().revisions.log;
}
