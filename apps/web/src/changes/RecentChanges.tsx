import { Box, Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { PersonAvatar } from '../accounts/PersonAvatar.tsx';
import { useViewer } from '../accounts/SignedIn.tsx';
import { RecentChangesDocument } from '../generated/operations.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { Pending } from '../shell/Pending.tsx';
import { TimeAgo } from '../shell/TimeAgo.tsx';
import { useChanges } from './LiveChanges.tsx';
import { useLiveQuery } from './useLiveQuery.ts';
import { useUndo } from './useUndo.ts';

export function RecentChanges(): ReactNode {
  const viewer = useViewer();
  const { id: projectId, canEdit } = useProject();
  const { undo } = useUndo();
  const { data, error } = useLiveQuery(RecentChangesDocument, { projectId }, useChanges().revisions.log);
  if (!data?.project) return <Pending error={error} />;

  const changes = data.project.changes.nodes;
  return (
    <Stack gap="sm" role="list">
      {changes.length === 0 && (
        <Text size="sm" c="dimmed">
          What you and your teammates do will show here.
        </Text>
      )}
      {changes.map(({ seq, actor, at, description, undoable }) => (
        <Group key={seq} role="listitem" gap="xs" wrap="nowrap" align="start">
          <PersonAvatar name={actor?.name ?? 'Siteloom'} />
          <Box flex={1} miw={0}>
            <Text size="sm" lineClamp={3}>
              <b>{actor?.name ?? 'Siteloom'}</b> {description}
            </Text>
            <Text size="xs" c="dimmed">
              <TimeAgo time={at} />
            </Text>
          </Box>
          {canEdit && undoable && actor?.id === viewer.id && (
            <Button size="compact-xs" variant="subtle" onClick={() => undo(seq)}>
              Undo
            </Button>
          )}
        </Group>
      ))}
    </Stack>
  );
}
