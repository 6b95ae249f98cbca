import { useQuery } from '@apollo/client/react';
import { Anchor, Avatar, Button, Paper, Stack } from '@mantine/core';
import { IconWebhook } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import {
  DeleteWebhookDocument,
  TestWebhookDocument,
  WebhooksDocument,
  type WebhookFragment,
} from '../generated/operations.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { ConfirmButton } from '../shell/ConfirmButton.tsx';
import { Entry } from '../shell/Entry.tsx';
import { showError } from '../shell/notices.tsx';
import { Pending } from '../shell/Pending.tsx';
import { DeliveryLine } from './DeliveryLine.tsx';

/** Deliveries are not in the project's log, which everyone reads, so they are asked for again while they are shown. */
const POLL_MS = 1500;
/** How many of each webhook's deliveries are shown: at first, and after each click for more. */
const LENGTHS = [3, 30, 300];

/** A project's webhooks, or those that are kept to one rule, with their latest deliveries. */
export function WebhookList({ ruleId }: { ruleId?: string }): ReactNode {
  const { id: projectId } = useProject();
  const [clicks, setClicks] = useState(0);
  const { data, previousData, error, refetch } = useQuery(WebhooksDocument, {
    variables: { projectId, deliveries: LENGTHS[clicks] ?? 0 },
    fetchPolicy: 'network-only',
    notifyOnNetworkStatusChange: false,
    pollInterval: POLL_MS,
  });
  const all = (data ?? previousData)?.project?.webhooks;
  if (!all) return error ? <Pending error={error} /> : null;
  return all
    .filter(({ rule }) => !ruleId || rule?.id === ruleId)
    .map((webhook) => (
      <WebhookCard
        key={webhook.id}
        webhook={webhook}
        onChanged={refetch}
        onMore={clicks + 1 < LENGTHS.length ? () => setClicks(clicks + 1) : undefined}
      />
    ));
}

interface CardProps {
  webhook: WebhookFragment;
  onChanged: () => Promise<unknown>;
  onMore?: () => void;
}

function WebhookCard({ webhook, onChanged, onMore }: CardProps): ReactNode {
  const { id: webhookId, host, deliveries } = webhook;
  const { mutate } = useRequests();
  const test = useAction(() => mutate(TestWebhookDocument, { webhookId }).then(() => onChanged()), showError);
  async function remove(): Promise<void> {
    await mutate(DeleteWebhookDocument, { webhookId });
    await onChanged();
  }
  return (
    <Paper component="section" aria-label={`Webhook to ${host}`} withBorder p="sm">
      <Stack gap="xs" role="list">
        <Entry
          picture={
            <Avatar size={34}>
              <IconWebhook size={17} />
            </Avatar>
          }
          title={host}
          detail={purposeOf(webhook)}
        >
          <Button size="compact-sm" variant="light" loading={test.pending} onClick={() => test.run()}>
            Send a test
          </Button>
          <ConfirmButton
            verb="Delete"
            object={`the webhook to ${host}`}
            consequence="Nothing more is sent to it, not even what is waiting. The crawl keeps its schedule."
            onConfirm={remove}
          />
        </Entry>
        {deliveries.nodes.map((delivery) => (
          <DeliveryLine key={delivery.id} delivery={delivery} onChanged={onChanged} />
        ))}
      </Stack>
      {onMore && deliveries.totalCount > deliveries.nodes.length && (
        <Anchor component="button" type="button" size="xs" mt="xs" onClick={onMore}>
          Show earlier deliveries
        </Anchor>
      )}
    </Paper>
  );
}

function purposeOf({ rule, events, condition }: WebhookFragment): string {
  const when = events.includes('RECORDS_CHANGED') ? `when ${condition}` : 'only when something goes wrong';
  return `${rule?.name ?? 'All tables'}, ${when}`;
}
