import { useApolloClient, useQuery } from '@apollo/client/react';
import { Alert, Button, Group, Modal, NativeSelect, NumberInput, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import { readSchedule } from '../crawls/form/readCrawlFields.ts';
import { ScheduleFields } from '../crawls/form/ScheduleFields.tsx';
import {
  RuleCrawlsDocument,
  WatchRuleDocument,
  WebhooksDocument,
  type ColumnFragment,
} from '../generated/operations.ts';
import { Form, type Fields } from '../shell/Form.tsx';
import { Pending } from '../shell/Pending.tsx';
import { momentOf } from '../shell/wording.ts';
import { ReceiverInput, SigningSecret } from './ReceiverFields.tsx';
import { watchChoices } from './watchChoices.ts';
import { WebhookList } from './WebhookList.tsx';

interface Props {
  ruleId: string;
  columns: ColumnFragment[];
  onClose: () => void;
}

/** Sets when a table's site is crawled and who is told of its changes, in one step. */
export function WatchDialog({ ruleId, columns, onClose }: Props): ReactNode {
  const client = useApolloClient();
  const { mutate } = useRequests();
  const { data, error } = useQuery(RuleCrawlsDocument, {
    variables: { ruleId },
    fetchPolicy: 'network-only',
    notifyOnNetworkStatusChange: false,
  });
  const crawls = data?.rule?.crawls;
  const choices = watchChoices(columns);
  const [chosen, setChosen] = useState('any');
  const choice = choices.find(({ value }) => value === chosen);
  const [secret, setSecret] = useState<string | null>(null);
  const watch = useAction(async (field: Fields) => {
    const filter = choice?.filterWith(choice.hasBound ? Number(field('bound')) : undefined);
    const asked = { ruleId, url: field('url'), schedule: readSchedule(field), filter };
    setSecret((await mutate(WatchRuleDocument, asked)).watchRule.secret);
    await client.refetchQueries({ include: [RuleCrawlsDocument, WebhooksDocument] });
  });
  const [nextAt] = crawls?.flatMap((crawl) => crawl.nextAt ?? []).sort() ?? [];

  return (
    <Modal opened onClose={onClose} title="Watch this table" size={620}>
      <Stack gap="md">
        {!crawls && <Pending error={error} />}
        {crawls?.length === 0 && (
          <Alert color="orange" p="xs">
            These records come from saved pages, so there is no site to look at again. Crawl the site first.
            To be told what an upload changes, add a webhook in the project’s menu.
          </Alert>
        )}
        {secret && (
          <>
            <Alert color="teal" p="xs">
              This table is being watched.{nextAt && ` The site is next crawled on ${momentOf(nextAt)}.`}
            </Alert>
            <SigningSecret secret={secret} />
          </>
        )}
        {!secret && crawls?.[0] && (
          <Form action={watch}>
            <ReceiverInput />
            <Group gap="sm">
              <NativeSelect
                label="When"
                flex={1}
                data={choices.map(({ value, label }) => ({ value, label }))}
                value={chosen}
                onChange={({ currentTarget }) => setChosen(currentTarget.value)}
              />
              {choice?.hasBound && (
                <NumberInput
                  name="bound"
                  label="Amount"
                  w={130}
                  allowedDecimalSeparators={['.']}
                  hideControls
                  required
                  withAsterisk={false}
                />
              )}
            </Group>
            <ScheduleFields schedule={crawls[0]} required />
            <Text size="xs" c="dimmed">
              This becomes the schedule for crawling {crawls.map(({ url }) => url).join(' and ')}. You are
              also told if a crawl fails, or the site’s layout changes.
            </Text>
            <Button type="submit" ml="auto" loading={watch.pending}>
              Start watching
            </Button>
          </Form>
        )}
        <WebhookList ruleId={ruleId} />
      </Stack>
    </Modal>
  );
}
