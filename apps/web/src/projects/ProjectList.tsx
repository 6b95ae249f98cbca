import { Button, SimpleGrid, Stack, Title } from '@mantine/core';
import { IconMailOpened, IconWorld } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useViewer } from '../accounts/SignedIn.tsx';
import { useRequests } from '../api/useRequests.ts';
import { ProjectsDocument } from '../generated/operations.ts';
import { usePagedList } from '../lists/usePagedLists.ts';
import { Blank } from '../shell/Blank.tsx';
import { Pending } from '../shell/Pending.tsx';
import { TimeAgo } from '../shell/TimeAgo.tsx';
import { counted } from '../shell/wording.ts';
import { ROLES } from '../team/roles.ts';
import { addressOf } from './addresses.ts';
import { LinkCard } from './LinkCard.tsx';

export function ProjectList(): ReactNode {
  const viewer = useViewer();
  const { read } = useRequests();
  const { list, error, readMore } = usePagedList(
    async (_, after) => (await read(ProjectsDocument, { after })).projects,
    viewer.id,
  );

  if (!list) return <Pending error={error} />;
  if (list.totalCount === 0) {
    return (
      !viewer.canCreateProjects && (
        <Blank
          icon={<IconMailOpened />}
          title="You are in no project yet"
          description="Ask a teammate for an invitation, or ask whoever runs this server to let you create projects."
        />
      )
    );
  }
  return (
    <Stack gap="sm">
      <Title order={2} fz="lg">
        Your projects
      </Title>
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        {list.nodes.map(({ id, name, role, createdAt, pages }) => (
          <LinkCard key={id} href={addressOf('overview', id)} icon={IconWorld} title={name}>
            {counted(pages.totalCount, 'page')} · {ROLES[role].label} · created <TimeAgo time={createdAt} />
          </LinkCard>
        ))}
      </SimpleGrid>
      {list.pageInfo.hasNextPage && (
        <Button variant="default" onClick={readMore}>
          Show more
        </Button>
      )}
    </Stack>
  );
}
