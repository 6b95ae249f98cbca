'use client';

import { IconSitemap } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useLiveQuery } from '../changes/useLiveQuery.ts';
import { HierarchyDocument } from '../generated/operations.ts';
import { useAddress } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { Blank } from '../shell/Blank.tsx';
import { Pending } from '../shell/Pending.tsx';
import { InferButton } from './InferButton.tsx';
import { TreeViews } from './TreeViews.tsx';
import { useTreeRevision } from './useTreeRevision.ts';

export function TreeScreen(): ReactNode {
  const { id: projectId, canEdit } = useProject();
  const { pageId } = useAddress();
  const { data, error } = useLiveQuery(HierarchyDocument, { projectId }, useTreeRevision());
  if (!data) return <Pending error={error} />;

  const hierarchy = data.project?.hierarchy;
  if (!hierarchy) {
    return (
      <Blank
        icon={<IconSitemap />}
        title="No tree yet"
        description="The tree puts each page under the one that it belongs to. It is built when a crawl or an upload ends."
      >
        {canEdit && <InferButton />}
      </Blank>
    );
  }
  return <TreeViews hierarchy={hierarchy} addressedId={pageId ?? hierarchy.root.id} />;
}
