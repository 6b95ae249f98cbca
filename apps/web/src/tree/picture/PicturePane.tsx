import { SegmentedControl } from '@mantine/core';
import { useThrottledValue } from '@mantine/hooks';
import { useMemo, useState, type ReactNode } from 'react';
import { useRevision } from '../../changes/LiveChanges.tsx';
import { useLiveQuery } from '../../changes/useLiveQuery.ts';
import { PictureDocument } from '../../generated/operations.ts';
import { useProject } from '../../projects/ProjectContext.ts';
import { Pending } from '../../shell/Pending.tsx';
import type { ChosenTopic } from '../useChosenTopic.ts';
import { useSharedTopics } from '../useSharedTopics.ts';
import { byConfidence, byTemplate } from './colourings.ts';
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

  const [colourBy, setColourBy] = useState('Confidence');
  const colouring = useMemo(
    () => picture && (colourBy === 'Template' ? byTemplate : byConfidence)(picture),
    [colourBy, picture],
  );

  if (!picture || !colouring) return <Pending error={error} />;
  return (
    <SitePicture picture={picture} colouring={colouring} chosen={chosen} view={view} onView={setView}>
      <SegmentedControl
        size="xs"
        aria-label="Colour by"
        data={['Confidence', 'Template']}
        value={colourBy}
        onChange={setColourBy}
      />
    </SitePicture>
  );
}
