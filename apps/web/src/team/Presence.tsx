import { useApolloClient } from '@apollo/client/react';
import { Avatar, Tooltip } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';
import { PersonAvatar } from '../accounts/PersonAvatar.tsx';
import { useViewer } from '../accounts/SignedIn.tsx';
import { reconnecting } from '../api/reconnecting.ts';
import { PresenceDocument, type PresenceSubscription } from '../generated/operations.ts';
import { useAddress } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { showError } from '../shell/notices.tsx';

const MAX_AVATARS = 5;

/** The teammates who have this project open. */
export function Presence(): ReactNode {
  const viewer = useViewer();
  const { screen, ruleId } = useAddress();
  const place = ruleId ?? screen;
  const participants = useParticipants(place).filter(({ user }) => user.id !== viewer.id);
  // Someone with two tabs open is one person.
  const people = [...new Map(participants.map(({ user }) => [user.id, user])).values()];

  return (
    <Avatar.Group role="group" aria-label="Who is here" spacing={6}>
      {people.slice(0, MAX_AVATARS).map(({ id, name }) => {
        const here = participants.some((other) => other.user.id === id && other.place === place);
        return (
          <Tooltip key={id} label={`${name} is ${here ? 'here with you' : 'elsewhere in this project'}`}>
            <PersonAvatar name={name} size={32} variant={here ? 'filled' : 'light'} />
          </Tooltip>
        );
      })}
      {people.length > MAX_AVATARS && <Avatar size={32}>+{people.length - MAX_AVATARS}</Avatar>}
    </Avatar.Group>
  );
}

function useParticipants(place: string): PresenceSubscription['presence'] {
  const client = useApolloClient();
  const { id: projectId } = useProject();
  const [participants, setParticipants] = useState<PresenceSubscription['presence']>([]);

  useEffect(() => {
    const subscription = reconnecting(() =>
      client.subscribe({ query: PresenceDocument, variables: { projectId, place }, fetchPolicy: 'no-cache' }),
    ).subscribe({ next: ({ presence }) => setParticipants(presence), error: showError });
    return () => subscription.unsubscribe();
  }, [client, projectId, place]);

  return participants;
}
