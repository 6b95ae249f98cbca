import type { ReactNode } from 'react';
import { DeadEnd } from '../shell/DeadEnd.tsx';

export default function NotFound(): ReactNode {
  return <DeadEnd title="There is nothing at this address" description="Check the link that you followed." />;
}
