import { Button, Group, Text } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import { CrawlAddressesDocument, RetryCrawlDocument, type CrawlFragment } from '../generated/operations.ts';
import { isUnfinished } from '../jobs/LiveJobs.tsx';
import { ShowMore } from '../lists/ShowMore.tsx';
import { usePagedList } from '../lists/usePagedLists.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { showError } from '../shell/notices.tsx';
import { Pending } from '../shell/Pending.tsx';
import { AddressRow } from './AddressRow.tsx';
import type { ListTab } from './addressLists.ts';

export function Addresses({ crawl, tab }: { crawl: CrawlFragment; tab: ListTab }): ReactNode {
  const { canEdit } = useProject();
  const { read, mutate } = useRequests();
  const retry = useAction(() => mutate(RetryCrawlDocument, { crawlId: crawl.id }), showError);
  const { list, error, readMore } = usePagedList(
    async (crawlId, after) =>
      (await read(CrawlAddressesDocument, { crawlId, list: tab.list, after })).crawl?.addresses,
    crawl.id,
    `${crawl.counts[tab.count]} ${crawl.job.id} ${crawl.job.state}`,
  );
  if (!list) return <Pending error={error} />;
  if (list.totalCount === 0) {
    return (
      <Text size="sm" c="dimmed" ta="center" py="xl">
        There are none.
      </Text>
    );
  }

  return (
    <>
      <Group justify="space-between" mih={36} px="xs">
        <Text size="sm" c="dimmed">
          {tab.about}
        </Text>
        {canEdit && tab.list === 'FAILED' && !isUnfinished(crawl.job) && (
          <Button
            size="xs"
            variant="default"
            leftSection={<IconRefresh size={15} />}
            loading={retry.pending}
            onClick={() => retry.run()}
          >
            Retry them
          </Button>
        )}
      </Group>
      <div role="list" aria-label={tab.label}>
        {list.nodes.map((address) => (
          <AddressRow key={address.url} address={address} />
        ))}
      </div>
      <ShowMore list={list} onClick={readMore} />
    </>
  );
}
