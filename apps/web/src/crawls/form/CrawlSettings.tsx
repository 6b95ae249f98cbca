import { useApolloClient } from '@apollo/client/react';
import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../../api/useAction.ts';
import { useRequests } from '../../api/useRequests.ts';
import {
  CrawlsDocument,
  DeleteCrawlDocument,
  UpdateCrawlDocument,
  type CrawlFragment,
} from '../../generated/operations.ts';
import { ConfirmButton } from '../../shell/ConfirmButton.tsx';
import { Form, type Fields } from '../../shell/Form.tsx';
import { ConductFields } from './ConductFields.tsx';
import { LoginFields } from './LoginFields.tsx';
import { readConduct } from './readCrawlFields.ts';

export function CrawlSettings({ crawl, onDone }: { crawl: CrawlFragment; onDone: () => void }): ReactNode {
  const client = useApolloClient();
  const { mutate } = useRequests();

  const save = useAction(async (field: Fields) => {
    await mutate(UpdateCrawlDocument, { crawlId: crawl.id, ...readConduct(field) });
    onDone();
  });
  async function remove(): Promise<void> {
    await mutate(DeleteCrawlDocument, { crawlId: crawl.id });
    await client.refetchQueries({ include: [CrawlsDocument] });
  }

  return (
    <Form action={save}>
      <ConductFields crawl={crawl} />
      <LoginFields hasLogin={crawl.hasCredentials} />
      <Group justify="space-between" mt="xs">
        <ConfirmButton
          verb="Delete"
          object="this crawl"
          consequence="The crawl’s lists, schedule and login go. Its pages stay."
          onConfirm={remove}
        />
        <Button type="submit" loading={save.pending}>
          Save
        </Button>
      </Group>
    </Form>
  );
}
