'use client';

import { IconSitemap } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useChanges } from '../changes/LiveChanges.tsx';
import { useLiveQuery } from '../changes/useLiveQuery.ts';
import { HierarchyDocument } from '../generated/operations.ts';
import { useAddress } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { Blank } from '../shell/Blank.tsx';
import { SideBySide } from '../shell/layout.tsx';
import { Pending } from '../shell/Pending.tsx';
import { PagePreview } from '../site/PagePreview.tsx';
import { InferButton } from './InferButton.tsx';
import { TreePane } from './TreePane.tsx';

export function TreeScreen(): ReactNode {
  const { id: projectId, canEdit } = useProject();
  const { pageId } = useAddress();
  const { data, error } = useLiveQuery(HierarchyDocument, { projectId }, useChanges().revisions.tree);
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
  const chosenId = pageId ?? hierarchy.root.id;
  return (
    <SideBySide
      left={<TreePane hierarchy={hierarchy} addressedId={chosenId} />}
      right={<PagePreview pageId={chosenId} />}
    />
  );
}
