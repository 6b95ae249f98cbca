import { useDebouncedValue } from '@mantine/hooks';
import { useRequests } from '../api/useRequests.ts';
import { PagesDocument, type PageNameFragment } from '../generated/operations.ts';
import { usePagedList, type PagedList } from '../lists/usePagedLists.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { usePagesRevision } from './usePagesRevision.ts';

const TYPING_PAUSE_MS = 150;

/** The project's pages that have the text in their title or address, `first` at a time. */
export function usePageSearch(text: string, first: number): PagedList<PageNameFragment> {
  const { id: projectId } = useProject();
  const { read } = useRequests();
  const [settled] = useDebouncedValue(text.trim(), TYPING_PAUSE_MS);
  return usePagedList(
    async (search, after) =>
      (await read(PagesDocument, { projectId, search: search || null, first, after })).project?.pages,
    settled,
    usePagesRevision(),
  );
}
