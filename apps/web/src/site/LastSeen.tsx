import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { TimeAgo } from '../shell/TimeAgo.tsx';

export function LastSeen({ time }: { time: string }): ReactNode {
  return (
    <Text size="xs" c="dimmed" flex="none">
      Last seen <TimeAgo time={time} />
    </Text>
  );
}
