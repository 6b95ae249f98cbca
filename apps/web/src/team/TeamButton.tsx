import { Button, Modal, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useProject } from '../projects/ProjectContext.ts';
import { InviteForm } from './InviteForm.tsx';
import { Members } from './Members.tsx';

export function TeamButton(): ReactNode {
  const { role } = useProject();
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button size="xs" variant="default" leftSection={<IconUsers size={15} />} onClick={open}>
        Team
      </Button>
      <Modal opened={opened} onClose={close} title="Team" size={520}>
        <Stack gap="lg">
          {role === 'OWNER' && <InviteForm />}
          <Members />
        </Stack>
      </Modal>
    </>
  );
}
