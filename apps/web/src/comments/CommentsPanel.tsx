import { Anchor, Stack, Switch, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useProject } from '../projects/ProjectContext.ts';
import { SidePanel, useSidePanel } from '../projects/SidePanel.tsx';
import { Bar } from '../shell/layout.tsx';
import { Pending } from '../shell/Pending.tsx';
import { commentedIn, keyOfCommented, type Commented } from './Commented.ts';
import { UnsentComments } from './CommentLine.tsx';
import { Composer } from './Composer.tsx';
import { useThreads } from './LiveThreads.tsx';
import { ThreadCard } from './ThreadCard.tsx';
import { useCommenting } from './useCommenting.ts';

/** All the threads here, or those on one thing, with a box to start another. */
export function CommentsPanel({ on }: { on: Commented | undefined }): ReactNode {
  const { canEdit } = useProject();
  const { showSide } = useSidePanel();
  const { threads: all, error } = useThreads();
  const { comment } = useCommenting();
  const [showResolved, setShowResolved] = useState(false);
  const key = on && keyOfCommented(on);
  const threads = all?.filter((thread) => !key || keyOfCommented(commentedIn(thread)) === key);
  const resolvedCount = threads?.filter(({ resolved }) => resolved).length ?? 0;

  return (
    <SidePanel title="Comments">
      {on && (
        <Bar thin tinted>
          <Text size="xs" fw={600} flex={1} truncate>
            On {on.label ?? 'this row'}
          </Text>
          <Anchor component="button" size="xs" onClick={() => showSide({ shows: 'comments' })}>
            Show all
          </Anchor>
        </Bar>
      )}
      <Stack gap="sm" p="sm" flex={1} bg="var(--backdrop)" style={{ overflowY: 'auto' }}>
        {!threads && <Pending error={error} />}
        {threads?.map((thread) => (
          <ThreadCard key={thread.id} thread={thread} showResolved={showResolved} />
        ))}
        {!on && threads?.length === resolvedCount && (
          <Text size="sm" c="dimmed">
            No open comments.{' '}
            {canEdit && 'Start one from a column’s menu, a row’s number, a topic’s menu, or a finding.'}
          </Text>
        )}
        {on && key && canEdit && (
          <>
            <UnsentComments to={key} />
            <Composer
              key={key}
              id={key}
              label={threads?.length === resolvedCount ? 'Write a comment' : 'Start another thread'}
              autoFocus={threads?.length === resolvedCount}
              onSend={(text) => comment(on, text)}
            />
          </>
        )}
      </Stack>
      {resolvedCount > 0 && (
        <Bar edge="bottom" thin>
          <Switch
            size="xs"
            label={`Show ${resolvedCount} resolved`}
            checked={showResolved}
            onChange={(event) => setShowResolved(event.currentTarget.checked)}
          />
        </Bar>
      )}
    </SidePanel>
  );
}
