import { useReactiveVar } from '@apollo/client/react';
import { Badge, Group, Loader, Tooltip } from '@mantine/core';
import { IconCloudOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { connectionLost } from '../api/connection.ts';
import shell from '../shell/shell.module.css';
import { counted } from '../shell/wording.ts';
import { useChanges } from './LiveChanges.tsx';

/** Says nothing while all is well: only that the connection is lost, or that saving takes a while. */
export function SavingState(): ReactNode {
  const lost = useReactiveVar(connectionLost);
  const length = useChanges(({ waiting }) => waiting.length);
  return (
    <div role="status" aria-label="Connection">
      {lost ? (
        <Tooltip label="You can go on. Your edits are kept in this browser, and sent when the connection is back.">
          <Badge color="orange" size="lg" fz="xs" display="flex" leftSection={<IconCloudOff size={15} />}>
            Connection lost{length > 0 && ` · ${counted(length, 'edit')} kept`}
          </Badge>
        </Tooltip>
      ) : (
        length > 0 && (
          <Group gap={6} fz="xs" c="dimmed" wrap="nowrap" className={shell.late}>
            <Loader size={12} color="gray" />
            Saving…
          </Group>
        )
      )}
    </div>
  );
}
