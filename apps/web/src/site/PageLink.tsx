import { Anchor } from '@mantine/core';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { addressOf } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';

export function PageLink({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const project = useProject();
  return (
    <Anchor component={Link} href={addressOf('pages', project.id, { pageId: id })} prefetch={false} inherit>
      {children}
    </Anchor>
  );
}
