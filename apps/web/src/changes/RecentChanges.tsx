import { Box, Button, Group, Stack, Text, Tooltip } from '@mantine/core';
import type { ReactNode } from 'react';
import { useViewer } from '../accounts/SignedIn.tsx';
import { useRequests } from '../api/useRequests.ts';
import { HistoryDocument, RestoreDocument, type PastChangeFragment } from '../generated/operations.ts';
import { usePagedList } from '../lists/usePagedLists.ts';
import { MemberAvatar } from '../projects/MemberAvatar.tsx';
import { useProject } from '../projects/ProjectContext.ts';
import { Pending } from '../shell/Pending.tsx';
import { TimeAgo } from '../shell/TimeAgo.tsx';
import classes from './changes.module.css';
import { useRevision } from './LiveChanges.tsx';
import { useEdit } from './useEdit.ts';
import { useUndo } from './useUndo.ts';

/** Who changed what, newest first: in one annotation session, which can be put back to any point, or in the project. */
export function RecentChanges({ session }: { session?: string }): ReactNode {
  const { id: projectId } = useProject();
  const { read } = useRequests();
  const { key, list, error, readMore } = usePagedList(
    async (_, after) => (await read(HistoryDocument, { projectId, session, after })).project?.changes,
    session ?? '',
    useRevision('log'),
  );
  if (!list || key !== (session ?? '')) return <Pending error={error} />;

  return (
    <Stack gap="sm">
      {list.nodes.length === 0 && (
        <Text size="sm" c="dimmed">
          What you and your teammates do will show here.
        </Text>
      )}
      <Stack gap="sm" role="list">
        {list.nodes.map((change, index) => (
          <PastChange key={change.seq} change={change} restores={index > 0 ? session : undefined} />
        ))}
      </Stack>
      {list.pageInfo.hasNextPage && (
        <Button size="xs" variant="default" onClick={readMore}>
          Show earlier changes
        </Button>
      )}
    </Stack>
  );
}

interface Props {
  change: PastChangeFragment;
  /** The annotation session that can be put back as it was after this change. */
  restores: string | undefined;
}

function PastChange({
  change: { seq, actor, createdAt, description, undoable },
  restores,
}: Props): ReactNode {
  const viewer = useViewer();
  const { id: projectId, canEdit } = useProject();
  const edit = useEdit();
  const { undo, offerUndo } = useUndo();
  const restore = async (session: string): Promise<void> =>
    offerUndo(
      await edit(RestoreDocument, { projectId, session, seq }, { what: 'Restoring an earlier point' }),
    );

  return (
    <Group role="listitem" gap="xs" wrap="nowrap" align="start" className={classes.change}>
      <MemberAvatar user={actor} />
      <Box flex={1} miw={0}>
        <Text size="sm" lineClamp={3} style={{ overflowWrap: 'anywhere' }}>
          <b>{actor?.name ?? 'Siteloom'}</b> {description}
        </Text>
        <Group gap={2} mih={22}>
          <Text size="xs" c="dimmed" mr="auto">
            <TimeAgo time={createdAt} />
          </Text>
          {canEdit && undoable && actor?.id === viewer.id && (
            <Button size="compact-xs" variant="subtle" onClick={() => undo(seq)}>
              Undo
            </Button>
          )}
          {canEdit && restores && (
            <Tooltip
              label={`Put the ${restores === 'tree' ? 'tree' : 'rule'} back as it was just after this. You can undo that.`}
            >
              <Button size="compact-xs" variant="subtle" onClick={() => restore(restores)}>
                Restore
              </Button>
            </Tooltip>
          )}
        </Group>
      </Box>
    </Group>
  );
}
