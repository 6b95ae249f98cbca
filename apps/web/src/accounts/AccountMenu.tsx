import {
  Menu,
  Modal,
  Text,
  UnstyledButton,
  useComputedColorScheme,
  useMantineColorScheme,
} from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconKey, IconLogout, IconMoon, IconSun } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import { SignOutDocument } from '../generated/operations.ts';
import { showError } from '../shell/notices.tsx';
import { PersonAvatar } from './PersonAvatar.tsx';
import { ProjectCreationForm } from './ProjectCreationForm.tsx';
import { useViewer } from './SignedIn.tsx';

export function AccountMenu(): ReactNode {
  const viewer = useViewer();
  const { mutate } = useRequests();
  const { toggleColorScheme } = useMantineColorScheme();
  const dark = useComputedColorScheme() === 'dark';
  const [granting, grantDialog] = useDisclosure();
  const signOut = useAction(async () => {
    await mutate(SignOutDocument, {});
    location.assign('/');
  }, showError);

  return (
    <>
      <Menu width={250}>
        <Menu.Target>
          <UnstyledButton aria-label="Your account">
            <PersonAvatar name={viewer.name} size={32} />
          </UnstyledButton>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Label>
            <Text size="sm" fw={600} c="bright" truncate>
              {viewer.name}
            </Text>
            {viewer.email}
          </Menu.Label>
          <Menu.Divider />
          <Menu.Item
            leftSection={dark ? <IconSun size={16} /> : <IconMoon size={16} />}
            onClick={toggleColorScheme}
          >
            {dark ? 'Light theme' : 'Dark theme'}
          </Menu.Item>
          {viewer.operator && (
            <Menu.Item leftSection={<IconKey size={16} />} onClick={grantDialog.open}>
              Who may create projects…
            </Menu.Item>
          )}
          <Menu.Item leftSection={<IconLogout size={16} />} onClick={() => signOut.run()}>
            Sign out
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <Modal opened={granting} onClose={grantDialog.close} title="Who may create projects">
        <ProjectCreationForm />
      </Modal>
    </>
  );
}
