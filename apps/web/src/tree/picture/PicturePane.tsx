import { useThrottledValue } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { useRevision } from '../../changes/LiveChanges.tsx';
import { useLiveQuery } from '../../changes/useLiveQuery.ts';
import { PictureDocument } from '../../generated/operations.ts';
import { useProject } from '../../projects/ProjectContext.ts';
import { Pending } from '../../shell/Pending.tsx';
import type { ChosenTopic } from '../useChosenTopic.ts';
import { useSharedTopics } from '../useSharedTopics.ts';
import { SitePicture, WHOLE_SITE } from './SitePicture.tsx';

/** The server goes through the whole tree each time, so a large one is read less often while the team edits. */
const PAUSE_MS_PER_TOPIC = 0.05;

export function PicturePane({ chosen, topicCount }: { chosen: ChosenTopic; topicCount: number }): ReactNode {
  const { id: projectId } = useProject();
  const [view, setView] = useState(WHOLE_SITE);
  const revision = useThrottledValue(useRevision('tree'), topicCount * PAUSE_MS_PER_TOPIC);
  const { data, error } = useLiveQuery(PictureDocument, { projectId, focusPageId: view.focusId }, revision);
  useSharedTopics([chosen]);

  // It stays on the screen while that of another focus is read.
  const latest = data?.project?.hierarchy?.picture;
  const [picture, setPicture] = useState(latest);
  if (latest && latest !== picture) setPicture(latest);

  if (!picture) return <Pending error={error} />;
  return <SitePicture picture={picture} chosen={chosen} view={view} onView={setView} />;
}
