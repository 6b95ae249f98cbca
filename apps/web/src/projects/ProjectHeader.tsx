import { Badge, Group } from '@mantine/core';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { AccountMenu } from '../accounts/AccountMenu.tsx';
import { useViewer } from '../accounts/SignedIn.tsx';
import { SavingState } from '../changes/SavingState.tsx';
import { UndoButtons } from '../changes/UndoButtons.tsx';
import { Avatars } from '../presence/Avatars.tsx';
import { SkipLink } from '../shell/layout.tsx';
import { Logo } from '../shell/Logo.tsx';
import { ShortcutsButton } from '../shortcuts/ShortcutsButton.tsx';
import { TeamButton } from '../team/TeamButton.tsx';
import { useColorOf } from './LiveMembership.tsx';
import { useProject } from './ProjectContext.ts';
import { ProjectMenu } from './ProjectMenu.tsx';
import classes from './projects.module.css';
import { ScreenTabs } from './ScreenTabs.tsx';
import { SideButtons } from './SideButtons.tsx';

export function ProjectHeader(): ReactNode {
  const { canEdit } = useProject();
  const ownColor = useColorOf()(useViewer().id);
  return (
    <header className={classes.header}>
      <SkipLink />
      <Link href="/" aria-label="All projects">
        <Logo withName={false} />
      </Link>
      <ProjectMenu />
      <ScreenTabs />
      <Group gap={6} ml="auto" justify="end" maw="100%" flex="none">
        <SavingState />
        <Avatars />
        {canEdit ? <UndoButtons /> : <Badge color="gray">View only</Badge>}
        <SideButtons />
        <ShortcutsButton />
        <TeamButton />
        <AccountMenu color={ownColor} />
      </Group>
    </header>
  );
}
