import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';

export function Logo({ withName = true }: { withName?: boolean }): ReactNode {
  return (
    <Group gap={8} wrap="nowrap">
      <img src="/icon.svg" alt="" width={26} height={26} />
      {withName && (
        <Text fw={700} fz="lg" lts={-0.3}>
          Siteloom
        </Text>
      )}
    </Group>
  );
}
