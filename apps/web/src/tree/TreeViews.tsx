import { Box, Tabs } from '@mantine/core';
import { IconChecklist, IconColumns, IconLayoutBoard, IconListTree } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { HierarchyFragment } from '../generated/operations.ts';
import { Bar, SideBySide } from '../shell/layout.tsx';
import { PagePreview } from '../site/PagePreview.tsx';
import { Comparison } from './compare/Comparison.tsx';
import { ExportMenu } from './ExportMenu.tsx';
import { InferButton } from './InferButton.tsx';
import { OutlinePane } from './outline/OutlinePane.tsx';
import { PicturePane } from './picture/PicturePane.tsx';
import { Review } from './review/Review.tsx';
import { SuggestionOffer } from './suggestions/SuggestionOffer.tsx';
import { TopicPanel } from './TopicPanel.tsx';
import { useChosenTopic } from './useChosenTopic.ts';
import { useTopicEdits } from './useTopicEdits.tsx';

const VIEWS = {
  Outline: IconListTree,
  Picture: IconLayoutBoard,
  Review: IconChecklist,
  Compare: IconColumns,
};

/** The ways to look at a tree and correct it. The outline and the picture share one chosen page. */
export function TreeViews({
  hierarchy,
  addressedId,
}: {
  hierarchy: HierarchyFragment;
  addressedId: string;
}): ReactNode {
  const [view, setView] = useState<string | null>('Outline');
  const chosen = useChosenTopic(addressedId);
  const { edits, dialogs } = useTopicEdits();

  function showInOutline(pageId: string): void {
    chosen.choose(pageId);
    setView('Outline');
  }

  return (
    <>
      <Bar>
        <Tabs value={view} onChange={setView} variant="pills" activateTabWithKeyboard={false}>
          <Tabs.List aria-label="Views of the tree">
            {Object.entries(VIEWS)
              .filter(([name]) => edits || name !== 'Review')
              .map(([name, Picture]) => (
                <Tabs.Tab
                  key={name}
                  value={name}
                  py={6}
                  px="sm"
                  aria-controls={undefined}
                  leftSection={<Picture size={15} />}
                >
                  {name}
                </Tabs.Tab>
              ))}
          </Tabs.List>
        </Tabs>
        <Box flex={1} ta="center">
          {edits && <SuggestionOffer hierarchy={hierarchy} />}
        </Box>
        <ExportMenu downloadUrl={hierarchy.downloadUrl} />
        {edits && <InferButton hierarchy={hierarchy} />}
      </Bar>
      {view === 'Review' && <Review />}
      {view === 'Compare' && <Comparison onChoose={showInOutline} />}
      {(view === 'Outline' || view === 'Picture') && (
        <SideBySide
          left={
            view === 'Outline' ? (
              <OutlinePane hierarchy={hierarchy} chosen={chosen} edits={edits} />
            ) : (
              <PicturePane chosen={chosen} topicCount={hierarchy.root.subtreeSize} />
            )
          }
          right={
            <>
              <PagePreview pageId={addressedId} />
              <TopicPanel pageId={addressedId} edits={edits} onChoose={chosen.choose} />
            </>
          }
        />
      )}
      {dialogs}
    </>
  );
}
