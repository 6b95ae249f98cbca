'use client';

import type { ReactNode } from 'react';
import { DeadEnd } from '../shell/DeadEnd.tsx';
import { ReloadButton } from '../shell/ReloadButton.tsx';

export default function ErrorPage({ error }: { error: Error }): ReactNode {
  return (
    <DeadEnd title="This screen stopped working" description={error.message}>
      <ReloadButton />
    </DeadEnd>
  );
}
