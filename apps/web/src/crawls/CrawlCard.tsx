import { Alert, Anchor, Box, Group, Paper, Stack, Text, Title } from '@mantine/core';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { CrawlFragment } from '../generated/operations.ts';
import { activityOf, JobProgress } from '../jobs/JobProgress.tsx';
import { isUnfinished } from '../jobs/LiveJobs.tsx';
import { addressOf } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { TimeAgo } from '../shell/TimeAgo.tsx';
import { momentOf } from '../shell/wording.ts';
import { CrawlControls } from './CrawlControls.tsx';
import { CrawlFigures } from './CrawlFigures.tsx';
import { CrawlState } from './CrawlState.tsx';
import { crawlName, traitsOf } from './crawlWording.ts';
import { DataSources } from './DataSources.tsx';
import { NewLogin } from './form/NewLogin.tsx';

/** How a crawl stands, and what can be done with it. */
export function CrawlCard({ crawl }: { crawl: CrawlFragment }): ReactNode {
  const { id: projectId, canEdit } = useProject();
  const { job, nextAt } = crawl;

  return (
    <Paper component="section" aria-label={`Crawl of ${crawlName(crawl)}`} withBorder p="md">
      <Stack gap="sm">
        <Group align="start" gap="sm">
          <Box flex={1} miw={220}>
            <Group gap="xs" wrap="nowrap">
              <Title order={2} fz="md" lineClamp={1}>
                <Anchor
                  component={Link}
                  href={addressOf('crawls', projectId, { crawlId: crawl.id })}
                  inherit
                  c="inherit"
                >
                  {crawlName(crawl)}
                </Anchor>
              </Title>
              <CrawlState crawl={crawl} />
            </Group>
            <Text size="xs" c="dimmed" mt={2}>
              {traitsOf(crawl).join(' · ')}
            </Text>
          </Box>
          {canEdit && <CrawlControls crawl={crawl} />}
        </Group>
        <CrawlFigures crawl={crawl} />
        {isUnfinished(job) && <Activity crawl={crawl} />}
        {job.state === 'DONE' && <Text size="sm">{job.detail}</Text>}
        {job.state === 'DONE' && <DataSources crawl={crawl} />}
        {job.state === 'FAILED' && (
          <Alert color="red" p="xs">
            {job.error}
            {canEdit && job.error?.includes(' login') && <NewLogin crawlId={crawl.id} />}
          </Alert>
        )}
        <Text size="xs" c="dimmed">
          Started by {job.actor.name}, <TimeAgo time={job.createdAt} />.
          {nextAt && ` Next on ${momentOf(nextAt)}.`}
        </Text>
      </Stack>
    </Paper>
  );
}

function Activity({ crawl }: { crawl: CrawlFragment }): ReactNode {
  return (
    <Stack gap={4}>
      <JobProgress job={crawl.job} />
      <Text size="xs" c="dimmed" truncate>
        {holdUpOf(crawl) ?? activityOf(crawl.job)}
      </Text>
    </Stack>
  );
}

function holdUpOf({ job, waitingUntil }: CrawlFragment): string | undefined {
  if (job.state === 'PAUSED') return 'Nothing is fetched until it is resumed';
  if (job.state !== 'RUNNING' || !waitingUntil) return undefined;
  return `The site asks for a rest until ${new Date(waitingUntil).toLocaleTimeString('en')}`;
}
