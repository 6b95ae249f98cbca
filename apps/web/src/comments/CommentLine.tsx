import { Box, Group, Text } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useViewer } from '../accounts/SignedIn.tsx';
import { MemberAvatar } from '../projects/MemberAvatar.tsx';
import { ConfirmButton } from '../shell/ConfirmButton.tsx';
import { TimeAgo } from '../shell/TimeAgo.tsx';
import classes from './comments.module.css';
import { useThreads } from './LiveThreads.tsx';

interface Props {
  author: { id: string; name: string };
  text: string;
  /** Left out while it is on its way. */
  createdAt?: string;
  onDelete?: () => void;
}

export function CommentLine({ author, text, createdAt, onDelete }: Props): ReactNode {
  return (
    <Group gap="xs" wrap="nowrap" align="start" className={classes.comment}>
      <MemberAvatar user={author} />
      <Box flex={1} miw={0}>
        <Text size="xs" c="dimmed" truncate>
          <Text span inherit fw={600} c="bright" mr={6}>
            {author.name}
          </Text>
          {createdAt ? <TimeAgo time={createdAt} /> : 'sending…'}
        </Text>
        <Text size="sm" className={classes.text}>
          {text}
        </Text>
      </Box>
      {onDelete && (
        <ConfirmButton
          verb="Delete"
          object="this comment"
          consequence={`${author.name}’s comment goes for everyone. This cannot be undone.`}
          icon={IconTrash}
          className={classes.delete}
          onConfirm={onDelete}
        />
      )}
    </Group>
  );
}

/** One's own comments on a thread or a thing that the server has yet to list. */
export function UnsentComments({ to }: { to: string }): ReactNode {
  const viewer = useViewer();
  return useThreads()
    .unsent.filter(({ id }) => id === to)
    .map(({ text }, index) => <CommentLine key={index} author={viewer} text={text} />);
}
