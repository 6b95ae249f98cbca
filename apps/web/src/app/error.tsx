'use client';

import type { ReactNode } from 'react';
import { DeadEnd } from '../shell/DeadEnd.tsx';

export default function ErrorPage({ error }: { error: Error }): ReactNode {
  return <DeadEnd title="This screen stopped working" description={error.message} />;
}
