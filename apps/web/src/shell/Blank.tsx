import { Center, EmptyState } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  icon: ReactNode;
  title: string;
  description?: ReactNode;
  color?: string;
  /** What can be done about it. */
  children?: ReactNode;
}

/** Stands where there is nothing to show, and says why. */
export function Blank({ children, ...state }: Props): ReactNode {
  return (
    <Center flex={1} p="xl">
      <EmptyState variant="light" maw={440} {...state}>
        {children && <EmptyState.Actions>{children}</EmptyState.Actions>}
      </EmptyState>
    </Center>
  );
}
