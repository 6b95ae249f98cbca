import type { ReactNode } from 'react';
import { useRequests } from '../api/useRequests.ts';
import { TopicNamesDocument } from '../generated/operations.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { MAX_RANKED, PagePicker, type PickerProps } from '../site/PagePicker.tsx';
import type { ReadMatches } from '../site/usePageSearch.ts';
import { pageNamedAs } from './nameOf.ts';

/** Picks among the tree's topics, by the names that they have there. */
export function TopicPicker(props: PickerProps): ReactNode {
  const { id: projectId } = useProject();
  const { read } = useRequests();
  const readTopics: ReadMatches = async (search) => {
    const { project } = await read(TopicNamesDocument, { projectId, search, first: MAX_RANKED });
    const topics = project?.hierarchy?.topics;
    return topics && { ...topics, nodes: topics.nodes.map(pageNamedAs) };
  };
  return <PagePicker {...props} readMatches={readTopics} />;
}
