'use client';

import { Grid, SimpleGrid, Stack } from '@mantine/core';
import { IconFiles, IconMarquee2, IconSitemap } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useRevision } from '../changes/LiveChanges.tsx';
import { RecentChanges } from '../changes/RecentChanges.tsx';
import { useLiveQuery } from '../changes/useLiveQuery.ts';
import { LatestCrawls } from '../crawls/LatestCrawls.tsx';
import { Proposals } from '../datasets/Proposals.tsx';
import { OverviewDocument } from '../generated/operations.ts';
import { useJobs } from '../jobs/LiveJobs.tsx';
import { RecentJobs } from '../jobs/RecentJobs.tsx';
import { ImportRuleButton } from '../records/ImportRuleButton.tsx';
import { RuleList } from '../rules/RuleList.tsx';
import { Section, Sheet } from '../shell/layout.tsx';
import { Pending } from '../shell/Pending.tsx';
import { counted } from '../shell/wording.ts';
import { AddPages } from '../site/AddPages.tsx';
import { usePagesRevision } from '../site/usePagesRevision.ts';
import { addressOf } from './addresses.ts';
import { LinkCard } from './LinkCard.tsx';
import { useProject } from './ProjectContext.ts';

export function OverviewScreen(): ReactNode {
  const { id: projectId, canEdit } = useProject();
  const { unfinished } = useJobs();
  // The form stays while it sends files, which a paused upload waits for.
  const busy = unfinished.some(({ kind, state }) => kind !== 'UPLOAD' || state !== 'PAUSED');
  const isCrawling = unfinished.some(({ kind }) => kind === 'CRAWL');
  const revision = `${usePagesRevision()} ${useRevision('tree')} ${useRevision('rules')}`;
  const { data, error } = useLiveQuery(OverviewDocument, { projectId }, revision);
  if (!data?.project) return <Pending error={error} />;

  const { pages, hierarchy, rules } = data.project;
  const needsPages = canEdit && !busy && pages.totalCount === 0;
  const crawls = <LatestCrawls key="crawls" />;
  const found = pages.totalCount > 0 && <Proposals key="found" />;
  const made = !needsPages && (
    <Section key="made" title="Rules" action={<ImportRuleButton />}>
      <RuleList />
    </Section>
  );
  // What one has come for is first: a crawl while it runs, then the team's rules once there are any.
  const tables = rules.length > 0 ? [made, found] : [found, made];
  return (
    <Sheet size="xl">
      <Grid>
        <Grid.Col span={{ base: 12, md: 8.5 }}>
          <Stack>
            <SimpleGrid cols={{ base: 1, sm: 3 }}>
              <LinkCard
                href={addressOf('pages', projectId)}
                icon={IconFiles}
                title={counted(pages.totalCount, 'page')}
              >
                Search and tidy them
              </LinkCard>
              <LinkCard href={addressOf('tree', projectId)} icon={IconSitemap} title="Topic tree">
                {hierarchy
                  ? counted(hierarchy.root.childCount, 'top-level topic')
                  : 'Built once pages are in'}
              </LinkCard>
              <LinkCard href={addressOf('workbench', projectId)} icon={IconMarquee2} title="Workbench">
                Turn a list into a table
              </LinkCard>
            </SimpleGrid>
            {isCrawling ? [crawls, ...tables] : [...tables, crawls]}
            {needsPages && (
              <Section title="Add pages">
                <AddPages />
              </Section>
            )}
            <RecentJobs />
          </Stack>
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 3.5 }}>
          <Section title="Recent changes">
            <RecentChanges />
          </Section>
        </Grid.Col>
      </Grid>
    </Sheet>
  );
}
