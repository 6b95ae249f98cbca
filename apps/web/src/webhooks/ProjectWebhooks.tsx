import { useApolloClient } from '@apollo/client/react';
import { Button, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import { CreateWebhookDocument, WebhooksDocument } from '../generated/operations.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { Form, type Fields } from '../shell/Form.tsx';
import { ReceiverInput, SigningSecret } from './ReceiverFields.tsx';
import { WebhookList } from './WebhookList.tsx';

export function ProjectWebhooks(): ReactNode {
  const { id: projectId } = useProject();
  const client = useApolloClient();
  const { mutate } = useRequests();
  const [secret, setSecret] = useState<string | null>(null);
  const create = useAction(async (field: Fields) => {
    setSecret((await mutate(CreateWebhookDocument, { projectId, url: field('url') })).createWebhook.secret);
    await client.refetchQueries({ include: [WebhooksDocument] });
  });
  return (
    <Stack gap="md">
      <Form key={secret} action={create}>
        <Text size="sm" c="dimmed">
          A webhook is told when any table changes, a crawl fails, or the site’s layout changes. For one table
          or one kind of change, choose “Watch this table” above its records.
        </Text>
        <ReceiverInput />
        <Button type="submit" ml="auto" loading={create.pending}>
          Add webhook
        </Button>
      </Form>
      {secret && <SigningSecret secret={secret} />}
      <WebhookList />
    </Stack>
  );
}
