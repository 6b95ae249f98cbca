'use client';

import { Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { AccountMenu } from '../accounts/AccountMenu.tsx';
import { SignedIn } from '../accounts/SignedIn.tsx';
import { Main, Sheet } from '../shell/layout.tsx';
import { Logo } from '../shell/Logo.tsx';
import { NewProject } from './NewProject.tsx';
import { ProjectList } from './ProjectList.tsx';
import classes from './projects.module.css';

export function HomeScreen(): ReactNode {
  return (
    <SignedIn>
      <Group component="header" justify="space-between" className={classes.header}>
        <Logo />
        <AccountMenu />
      </Group>
      <Main>
        <Sheet size="md">
          <Stack gap={40} mt="lg">
            <NewProject />
            <ProjectList />
          </Stack>
        </Sheet>
      </Main>
    </SignedIn>
  );
}
