import { Menu, Text, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import {
  IconFolderPlus,
  IconKey,
  IconLifebuoy,
  IconLock,
  IconLogout,
  IconMoon,
  IconSun,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import { SignOutDocument } from '../generated/operations.ts';
import { DialogMenu, type Dialog } from '../shell/DialogMenu.tsx';
import { showError } from '../shell/notices.tsx';
import { ApiTokens } from './ApiTokens.tsx';
import { ChangePasswordForm } from './ChangePasswordForm.tsx';
import { PersonAvatar } from './PersonAvatar.tsx';
import { ProjectCreationForm } from './ProjectCreationForm.tsx';
import { ResetLinkForm } from './ResetLinkForm.tsx';
import { useViewer } from './SignedIn.tsx';

const FOR_EVERYONE: Dialog[] = [
  { title: 'API tokens', Picture: IconKey, Content: ApiTokens },
  { title: 'Change your password', Picture: IconLock, Content: ChangePasswordForm },
];
const FOR_OPERATOR: Dialog[] = [
  ...FOR_EVERYONE,
  { title: 'Reset someone’s password', Picture: IconLifebuoy, Content: ResetLinkForm },
  { title: 'Who may create projects', Picture: IconFolderPlus, Content: ProjectCreationForm },
];

/** In a project, `color` is the one in which teammates see this person. */
export function AccountMenu({ color = 'indigo' }: { color?: string }): ReactNode {
  const viewer = useViewer();
  const { mutate } = useRequests();
  const { toggleColorScheme } = useMantineColorScheme();
  const dark = useComputedColorScheme() === 'dark';
  const signOut = useAction(async () => {
    await mutate(SignOutDocument, {});
    location.assign('/');
  }, showError);

  return (
    <DialogMenu
      button={{
        'aria-label': 'Your account',
        children: <PersonAvatar name={viewer.name} color={color} size={32} />,
      }}
      dialogs={viewer.operator ? FOR_OPERATOR : FOR_EVERYONE}
      width={270}
    >
      {(items) => (
        <>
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
          {items}
          <Menu.Item leftSection={<IconLogout size={16} />} onClick={() => signOut.run()}>
            Sign out
          </Menu.Item>
        </>
      )}
    </DialogMenu>
  );
}
