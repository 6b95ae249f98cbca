import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRevision } from '../changes/LiveChanges.tsx';
import { useLiveQuery } from '../changes/useLiveQuery.ts';
import { RemovedCountDocument } from '../generated/operations.ts';
import { addressOf, showOnScreen } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';

/** What the screen's address calls the list of removed pages. */
export const REMOVED_LIST = 'removed';

/** Leads to the removed pages, if there are any, and back from them. */
export function RemovedPagesLink({ isShown }: { isShown: boolean }): ReactNode {
  const { id: projectId } = useProject();
  const { data } = useLiveQuery(RemovedCountDocument, { projectId }, useRevision('pages'));
  const count = data?.project?.pages.totalCount;
  if (!isShown && !count) return null;
  const address = addressOf('pages', projectId, { list: isShown ? undefined : REMOVED_LIST });
  return (
    <Button size="compact-sm" variant="subtle" onClick={() => showOnScreen(address)}>
      {isShown ? 'Back to the pages' : `${count?.toLocaleString('en')} removed`}
    </Button>
  );
}
