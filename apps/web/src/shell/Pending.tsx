import { Center, Loader } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { messageOf } from '../api/errors.ts';
import { Blank } from './Blank.tsx';
import { ReloadButton } from './ReloadButton.tsx';
import classes from './shell.module.css';

/** Stands for data that has not come: a spinner, or the reason why it will not. */
export function Pending({ error }: { error?: unknown }): ReactNode {
  if (!error) {
    return (
      <Center flex={1} p="xl" className={classes.late}>
        <Loader size="sm" role="status" aria-label="Loading" />
      </Center>
    );
  }
  return (
    <Blank
      icon={<IconAlertTriangle />}
      color="red"
      title="This could not be loaded"
      description={messageOf(error)}
    >
      <ReloadButton />
    </Blank>
  );
}
