import { Alert, Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import { useLiveQuery } from '../changes/useLiveQuery.ts';
import { DataSourcesDocument, StartCrawlDocument, type CrawlFragment } from '../generated/operations.ts';
import { addressOf, showOnScreen } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { showError } from '../shell/notices.tsx';
import { pathOf } from '../shell/wording.ts';

/** Offers the requests for JSON that a crawl's pages drew their lists from. */
export function DataSources({ crawl }: { crawl: CrawlFragment }): ReactNode {
  const { id: projectId, canEdit } = useProject();
  const { mutate } = useRequests();
  const { data } = useLiveQuery(DataSourcesDocument, { crawlId: crawl.id }, crawl.job.id);
  const take = useAction(async (url: string) => {
    const { job } = await mutate(StartCrawlDocument, { projectId, url, scope: 'LIST', keepEarlier: true });
    showOnScreen(addressOf('crawls', projectId, { crawlId: job.crawl?.id }));
  }, showError);

  return data?.crawl?.dataSources.map(({ url, pageUrl }) => (
    <Alert key={url} p="xs" role="note">
      <Group gap="sm" wrap="nowrap">
        <Text size="sm" flex={1} style={{ overflowWrap: 'anywhere' }}>
          {pathOf(pageUrl)} draws its list from JSON, which has all its fields and needs no browser: {url}
        </Text>
        {canEdit && (
          <Button size="xs" flex="none" loading={take.pending} onClick={() => take.run(url)}>
            Crawl the JSON
          </Button>
        )}
      </Group>
    </Alert>
  ));
}
