import { Menu, Title } from '@mantine/core';
import { IconChevronDown, IconLayoutGrid, IconPencil, IconTrash, IconWebhook } from '@tabler/icons-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { DialogMenu, type Dialog } from '../shell/DialogMenu.tsx';
import { ProjectWebhooks } from '../webhooks/ProjectWebhooks.tsx';
import { DeleteProjectForm } from './DeleteProjectForm.tsx';
import { useProject } from './ProjectContext.ts';
import classes from './projects.module.css';
import { RenameProjectForm } from './RenameProjectForm.tsx';

const RENAME: Dialog = { title: 'Rename the project', Picture: IconPencil, Content: RenameProjectForm };
const WEBHOOKS: Dialog = { title: 'Webhooks', Picture: IconWebhook, Content: ProjectWebhooks, width: 620 };
const DELETE: Dialog = {
  title: 'Delete the project',
  Picture: IconTrash,
  Content: DeleteProjectForm,
  color: 'red',
};
const DIALOGS = { VIEWER: [], EDITOR: [RENAME], OWNER: [RENAME, WEBHOOKS, DELETE] };

/** The project's name, which opens what can be done with the project as a whole. */
export function ProjectMenu(): ReactNode {
  const { name, role } = useProject();
  const label = (
    <>
      <span>{name}</span>
      <IconChevronDown size={15} />
    </>
  );
  return (
    <Title order={1} className={classes.name}>
      <DialogMenu
        button={{ title: name, children: label }}
        dialogs={DIALOGS[role]}
        position="bottom-start"
        width={220}
      >
        {(items) => (
          <>
            <Menu.Item component={Link} href="/" leftSection={<IconLayoutGrid size={16} />}>
              All projects
            </Menu.Item>
            {items}
          </>
        )}
      </DialogMenu>
    </Title>
  );
}
