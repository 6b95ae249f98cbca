import { Avatar, Menu, Tooltip, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import { PersonAvatar } from '../accounts/PersonAvatar.tsx';
import { colored, deepShadeOf } from './colored.ts';
import classes from './presence.module.css';
import { onePerPerson, usePresence, type Teammate } from './PresenceContext.ts';

const MAX_AVATARS = 5;

const SCREEN_NAMES = {
  overview: 'in the overview',
  crawls: 'among the crawls',
  steps: 'among a crawl’s steps',
  audit: 'in the audit',
  pages: 'among the pages',
  tree: 'in the tree',
  workbench: 'in the workbench',
  records: 'among the records',
  explorer: 'in GraphiQL',
};

/** The teammates who have this project open, those who are here first. A click follows one. */
export function Avatars(): ReactNode {
  const { teammates, followed, follow } = usePresence();
  const people = onePerPerson(teammates).sort((a, b) => Number(b.here) - Number(a.here));
  const [shown, others] = [people.slice(0, MAX_AVATARS), people.slice(MAX_AVATARS)];

  return (
    <div role="group" aria-label="Who is here" className={classes.avatars}>
      {shown.map((person) => {
        const isFollowed = person.userId === followed?.userId;
        return (
          <Tooltip
            key={person.userId}
            label={`${person.name} is ${whereIs(person)}. Click to ${isFollowed ? 'stop following' : 'follow'}.`}
          >
            <UnstyledButton
              className={classes.avatar}
              style={colored(person)}
              aria-label={`Follow ${person.name}`}
              aria-pressed={isFollowed}
              onClick={() => follow(isFollowed ? undefined : person.userId)}
            >
              <TeammateAvatar person={person} size={30} aria-hidden />
            </UnstyledButton>
          </Tooltip>
        );
      })}
      {others.length > 0 && (
        <Menu>
          <Menu.Target>
            <UnstyledButton className={classes.avatar} aria-label={`Follow one of ${others.length} more`}>
              <Avatar size={30}>+{others.length}</Avatar>
            </UnstyledButton>
          </Menu.Target>
          <Menu.Dropdown mah="60dvh" style={{ overflowY: 'auto' }}>
            {others.map((person) => (
              <Menu.Item
                key={person.userId}
                leftSection={<TeammateAvatar person={person} size={22} aria-hidden />}
                onClick={() => follow(person.userId)}
              >
                {person.name} is {whereIs(person)}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
    </div>
  );
}

/** Who has a rule open, to stand beside a link to it. */
export function AvatarsIn({ session }: { session: string }): ReactNode {
  const people = onePerPerson(usePresence().teammates.filter(({ place }) => place === session));
  return (
    <Avatar.Group spacing={4}>
      {people.slice(0, MAX_AVATARS).map((person) => (
        <TeammateAvatar key={person.userId} person={{ ...person, here: true }} size={24} />
      ))}
    </Avatar.Group>
  );
}

function TeammateAvatar({
  person,
  ...avatar
}: {
  person: Teammate;
  size: number;
  'aria-hidden'?: true;
}): ReactNode {
  const { name, color, here } = person;
  return (
    <PersonAvatar
      name={name}
      color={here ? deepShadeOf(color) : color}
      variant={here ? 'filled' : 'light'}
      {...avatar}
    />
  );
}

function whereIs({ here, screen }: Teammate): string {
  return here ? 'here with you' : screen ? SCREEN_NAMES[screen] : 'in this project';
}
