import { Box, Tabs } from '@mantine/core';
import { IconChecklist, IconColumns, IconLayoutBoard, IconListTree, type Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { HierarchyFragment } from '../generated/operations.ts';
import { addressOf, showOnScreen, TREE_VIEWS, useAddress, type TreeView } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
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

const VIEWS: Record<TreeView, { label: string; Picture: Icon }> = {
  outline: { label: 'Outline', Picture: IconListTree },
  picture: { label: 'Picture', Picture: IconLayoutBoard },
  review: { label: 'Review', Picture: IconChecklist },
  compare: { label: 'Compare', Picture: IconColumns },
};

/** The ways to look at a tree and correct it. The outline and the picture share one chosen page. */
export function TreeViews({
  hierarchy,
  addressedId,
}: {
  hierarchy: HierarchyFragment;
  addressedId: string;
}): ReactNode {
  const { id: projectId } = useProject();
  const chosen = useChosenTopic(addressedId);
  const { edits, dialogs } = useTopicEdits(hierarchy);
  const offered = TREE_VIEWS.filter((name) => edits || name !== 'review');
  const offeredAs = (wanted: unknown): TreeView => offered.find((name) => name === wanted) ?? 'outline';
  const view = offeredAs(useAddress().view);
  const show = (wanted: unknown, pageId = chosen.id): void =>
    showOnScreen(addressOf('tree', projectId, { pageId, view: offeredAs(wanted) }));

  return (
    <>
      <Bar>
        <Tabs
          value={view}
          onChange={(wanted) => show(wanted)}
          variant="pills"
          activateTabWithKeyboard={false}
        >
          <Tabs.List aria-label="Views of the tree">
            {offered
              .map((name) => ({ name, ...VIEWS[name] }))
              .map(({ name, label, Picture }) => (
                <Tabs.Tab
                  key={name}
                  value={name}
                  py={6}
                  px="sm"
                  aria-controls={undefined}
                  leftSection={<Picture size={15} />}
                >
                  {label}
                </Tabs.Tab>
              ))}
          </Tabs.List>
        </Tabs>
        <Box flex={1} ta="center">
          {edits && <SuggestionOffer hierarchy={hierarchy} />}
        </Box>
        <ExportMenu downloads={hierarchy} rootId={hierarchy.root.id} chosenId={chosen.id} />
        {edits && <InferButton hierarchy={hierarchy} />}
      </Bar>
      {view === 'review' && <Review />}
      {view === 'compare' && <Comparison onChoose={(pageId) => show('outline', pageId)} />}
      {(view === 'outline' || view === 'picture') && (
        <SideBySide
          left={
            view === 'outline' ? (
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
