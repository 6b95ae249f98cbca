import { Anchor, Button, Group, Paper, Stack } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { useViewer } from '../accounts/SignedIn.tsx';
import type { ThreadFragment } from '../generated/operations.ts';
import { addressOf } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { CommentLine, UnsentComments } from './CommentLine.tsx';
import { Composer } from './Composer.tsx';
import { useCommenting } from './useCommenting.ts';

interface Props {
  thread: ThreadFragment;
  showResolved: boolean;
}

/** A thread with its replies. A resolved one is hidden, but not from under someone who is writing in it. */
export function ThreadCard({ thread, showResolved }: Props): ReactNode {
  const viewer = useViewer();
  const { id: projectId, canEdit, role } = useProject();
  const { reply, resolve, remove } = useCommenting();
  const [writing, setWriting] = useState(false);
  const { id, session, subject, resolved, comments, page } = thread;
  if ((resolved && !showResolved && !writing) || comments.length === 0) return null;

  const address =
    session === 'tree' || session === 'audit'
      ? addressOf(session, projectId, { pageId: page?.id })
      : addressOf('workbench', projectId, { ruleId: session, pageId: page?.id });
  return (
    <Paper
      component="article"
      aria-label={subject}
      withBorder
      p="sm"
      bg={resolved ? 'transparent' : undefined}
    >
      <Stack gap="xs">
        <Group gap="xs" wrap="nowrap" justify="space-between">
          <Anchor component={Link} href={address} size="xs" fw={600} truncate title={subject}>
            {subject}
          </Anchor>
          <Button
            size="compact-xs"
            variant="subtle"
            color={resolved ? 'teal' : 'gray'}
            flex="none"
            leftSection={<IconCheck size={14} />}
            display={canEdit || resolved ? undefined : 'none'}
            disabled={!canEdit}
            onClick={() => resolve(thread, !resolved)}
          >
            {!resolved ? 'Resolve' : canEdit ? 'Resolved. Reopen' : 'Resolved'}
          </Button>
        </Group>
        {comments.map(({ id: commentId, author, text, createdAt }) => (
          <CommentLine
            key={commentId}
            author={author}
            text={text}
            createdAt={createdAt}
            onDelete={
              role === 'OWNER' || (canEdit && author.id === viewer.id) ? () => remove(commentId) : undefined
            }
          />
        ))}
        <UnsentComments to={id} />
        {canEdit && (
          <div onFocus={() => setWriting(true)} onBlur={() => setWriting(false)}>
            <Composer id={id} label="Reply" onSend={(text) => reply(thread, text)} />
          </div>
        )}
      </Stack>
    </Paper>
  );
}
