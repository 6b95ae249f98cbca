import { Button, Group, Loader, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { useRevision } from '../changes/LiveChanges.tsx';
import { useLiveQuery } from '../changes/useLiveQuery.ts';
import { FindDatasetsDocument, ProposalsDocument } from '../generated/operations.ts';
import { useJobs } from '../jobs/LiveJobs.tsx';
import { useRunJob } from '../jobs/useRunJob.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { Section } from '../shell/layout.tsx';
import { showError } from '../shell/notices.tsx';
import { Pending } from '../shell/Pending.tsx';
import { ProposalCard } from './ProposalCard.tsx';

/** The datasets that were found in the site and that no one has taken or turned down. */
export function Proposals(): ReactNode {
  const { id: projectId, canEdit } = useProject();
  const { unfinished, endings } = useJobs();
  const runJob = useRunJob();
  const revision = `${endings} ${useRevision('rules')}`;
  const { data, error, readAt } = useLiveQuery(ProposalsDocument, { projectId }, revision);
  const search = useAction(async () => void (await runJob(FindDatasetsDocument, { projectId })), showError);
  const isSearching = unfinished.some(({ kind }) => kind === 'FIND_DATASETS');
  const isFetching = unfinished.some(({ kind }) => kind === 'CRAWL' || kind === 'UPLOAD');
  const proposals = data?.project?.proposals;

  function content(): ReactNode {
    if (!proposals) return <Pending error={error} />;
    if (proposals.length > 0) {
      return proposals.map((proposal) => <ProposalCard key={proposal.rule.id} proposal={proposal} />);
    }
    if (isSearching || (readAt !== revision && !isFetching))
      return <Note busy>Looking through the pages…</Note>;
    if (isFetching)
      return <Note>Once the pages are in, the tables that they hold will be offered here.</Note>;
    return <Note>Nothing more is on offer. For any other table, point at an example in the workbench.</Note>;
  }

  return (
    <Section
      title="Datasets found"
      action={
        canEdit && (
          <Button
            size="compact-sm"
            variant="subtle"
            disabled={isSearching || search.pending}
            onClick={() => search.run()}
          >
            {isFetching ? 'Look in the pages so far' : 'Look again'}
          </Button>
        )
      }
    >
      <Stack>{content()}</Stack>
    </Section>
  );
}

function Note({ busy, children }: { busy?: true; children: string }): ReactNode {
  return (
    <Group gap="xs" wrap="nowrap">
      {busy && <Loader size="xs" />}
      <Text size="sm" c="dimmed">
        {children}
      </Text>
    </Group>
  );
}
