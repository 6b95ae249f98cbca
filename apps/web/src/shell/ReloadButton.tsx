import { Button } from '@mantine/core';
import type { ReactNode } from 'react';

export function ReloadButton({ children = 'Try again' }: { children?: string }): ReactNode {
  return <Button onClick={() => location.reload()}>{children}</Button>;
}
