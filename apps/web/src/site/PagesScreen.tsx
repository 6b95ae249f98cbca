'use client';

import { useState, type ReactNode } from 'react';
import { useAddress } from '../projects/addresses.ts';
import { SideBySide } from '../shell/layout.tsx';
import type { Span } from '../view/sourceMap.ts';
import { PageList } from './PageList.tsx';
import { PagePreview } from './PagePreview.tsx';
import { PageReading } from './PageReading.tsx';
import { REMOVED_LIST } from './RemovedPagesLink.tsx';

export function PagesScreen(): ReactNode {
  const { pageId, list } = useAddress();
  const [marked, setMarked] = useState<{ pageId: string; span: Span }>();
  return (
    <SideBySide
      left={
        <>
          <PageList key={list} chosenId={pageId} removed={list === REMOVED_LIST} />
          {pageId && (
            <PageReading key={pageId} pageId={pageId} onShow={(span) => setMarked({ pageId, span })} />
          )}
        </>
      }
      right={<PagePreview pageId={pageId} marked={marked?.pageId === pageId ? marked?.span : undefined} />}
    />
  );
}
