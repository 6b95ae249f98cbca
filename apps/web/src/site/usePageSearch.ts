import { useDebouncedValue } from '@mantine/hooks';
import { useRequests } from '../api/useRequests.ts';
import { PagesDocument, type PageNameFragment } from '../generated/operations.ts';
import type { Connection } from '../lists/extendList.ts';
import { usePagedList, type PagedList } from '../lists/usePagedLists.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { usePagesRevision } from './usePagesRevision.ts';

const TYPING_PAUSE_MS = 150;

/** Reads one batch of what matches a search. */
export type ReadMatches = (
  search: string,
  after: string | null,
) => Promise<Connection<PageNameFragment> | undefined>;

/** The project's pages that have the text in their title or address, `first` at a time. */
export function useReadPages(first: number, removed = false): ReadMatches {
  const { id: projectId } = useProject();
  const { read } = useRequests();
  return async (search, after) =>
    (await read(PagesDocument, { projectId, search: search || null, removed, first, after })).project?.pages;
}

/** What matches a text, once the typing of that pauses. */
export function usePageSearch(text: string, readMatches: ReadMatches): PagedList<PageNameFragment> {
  const [settled] = useDebouncedValue(text.trim(), TYPING_PAUSE_MS);
  return usePagedList(readMatches, settled, usePagesRevision());
}
