import { useQuery } from '@apollo/client/react';
import { Badge, Box, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { PersonAvatar } from '../accounts/PersonAvatar.tsx';
import { MembersDocument } from '../generated/operations.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { Pending } from '../shell/Pending.tsx';
import { ROLES } from './roles.ts';

export function Members(): ReactNode {
  const { id: projectId } = useProject();
  const { data, error } = useQuery(MembersDocument, { variables: { projectId }, fetchPolicy: 'no-cache' });
  if (!data?.project) return <Pending error={error} />;
  return (
    <Stack gap="xs" role="list" aria-label="Members">
      {data.project.members.nodes.map(({ user, role }) => (
        <Group key={user.id} role="listitem" gap="sm" wrap="nowrap">
          <PersonAvatar name={user.name} size={34} />
          <Box flex={1} miw={0}>
            <Text size="sm" fw={500} truncate>
              {user.name}
            </Text>
            <Text size="xs" c="dimmed" truncate>
              {user.email}
            </Text>
          </Box>
          <Badge color="gray">{ROLES[role].label}</Badge>
        </Group>
      ))}
    </Stack>
  );
}
