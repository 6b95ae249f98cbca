import { Badge, Box, Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import { ResendDeliveryDocument, type DeliveryFragment } from '../generated/operations.ts';
import { showError } from '../shell/notices.tsx';
import { TimeAgo } from '../shell/TimeAgo.tsx';
import { counted } from '../shell/wording.ts';

const STATES = {
  PENDING: { label: 'Sending', color: 'gray' },
  DELIVERED: { label: 'Delivered', color: 'teal' },
  FAILED: { label: 'Given up', color: 'red' },
};
const RETRYING = { label: 'Retrying', color: 'orange' };

/** The link that a message ends with leads to this very app. */
const LAST_LINK = / https?:\/\/\S+$/;

interface Props {
  delivery: DeliveryFragment;
  onChanged: () => Promise<unknown>;
}

export function DeliveryLine({ delivery, onChanged }: Props): ReactNode {
  const { id: deliveryId, text, state, attempts, error, createdAt } = delivery;
  const { mutate } = useRequests();
  const resend = useAction(
    () => mutate(ResendDeliveryDocument, { deliveryId }).then(() => onChanged()),
    showError,
  );
  const hasFailed = attempts > 0 && error !== null;
  const { label, color } = state === 'PENDING' && hasFailed ? RETRYING : STATES[state];
  return (
    <Box role="listitem" style={{ overflowWrap: 'anywhere' }}>
      <Group gap="xs">
        <Badge color={color}>{label}</Badge>
        <Text size="xs" c="dimmed" flex={1}>
          <TimeAgo time={createdAt} />
          {hasFailed && `, ${counted(attempts, 'attempt')}`}
        </Text>
        <Button size="compact-xs" variant="subtle" loading={resend.pending} onClick={() => resend.run()}>
          Send again
        </Button>
      </Group>
      <Text size="xs">{text.replace(LAST_LINK, '')}</Text>
      {hasFailed && (
        <Text size="xs" c="dimmed">
          {error}
        </Text>
      )}
    </Box>
  );
}
