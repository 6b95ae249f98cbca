'use client';

import type { ReactNode } from 'react';
import { useAddress } from '../projects/addresses.ts';
import { SideBySide } from '../shell/layout.tsx';
import { PageList } from './PageList.tsx';
import { PagePreview } from './PagePreview.tsx';

export function PagesScreen(): ReactNode {
  const { pageId } = useAddress();
  return <SideBySide left={<PageList chosenId={pageId} />} right={<PagePreview pageId={pageId} />} />;
}
