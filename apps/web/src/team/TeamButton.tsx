import { useQuery } from '@apollo/client/react';
import { Button, Modal, Stack } from '@mantine/core';
import { useDidUpdate, useDisclosure } from '@mantine/hooks';
import { IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useRevision } from '../changes/LiveChanges.tsx';
import { TeamDocument } from '../generated/operations.ts';
import { usePresence } from '../presence/PresenceContext.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { Pending } from '../shell/Pending.tsx';
import { InviteForm } from './InviteForm.tsx';
import { Members } from './Members.tsx';
import { OpenInvitations } from './OpenInvitations.tsx';

export function TeamButton(): ReactNode {
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button size="xs" variant="default" leftSection={<IconUsers size={15} />} onClick={open}>
        Team
      </Button>
      <Modal opened={opened} onClose={close} title="Team" size={580}>
        <Team />
      </Modal>
    </>
  );
}

function Team(): ReactNode {
  const { id: projectId } = useProject();
  const { data, error, refetch } = useQuery(TeamDocument, {
    variables: { projectId },
    fetchPolicy: 'network-only',
    notifyOnNetworkStatusChange: false,
  });
  const readAgain = async (): Promise<void> => void (await Promise.allSettled([refetch()]));
  // Joining is not in the log, but whoever joins turns up in the project.
  useDidUpdate(() => void readAgain(), [useRevision('members'), usePresence().teammates.length]);
  if (!data?.project) return <Pending error={error} />;

  // Only owners are given the invitations.
  const { members, invitations } = data.project;
  return (
    <Stack gap="md">
      {invitations && <InviteForm openIds={invitations.map(({ id }) => id)} onInvited={readAgain} />}
      <Members members={members.nodes} />
      {invitations && <OpenInvitations invitations={invitations} onRevoked={readAgain} />}
    </Stack>
  );
}
