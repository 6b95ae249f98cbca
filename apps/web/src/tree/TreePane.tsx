import { Button, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useEdit } from '../changes/useEdit.ts';
import { useUndo } from '../changes/useUndo.ts';
import { MoveTopicDocument, type HierarchyFragment, type TopicFragment } from '../generated/operations.ts';

import { useProject } from '../projects/ProjectContext.ts';
import { Bar } from '../shell/layout.tsx';
import { Pending } from '../shell/Pending.tsx';
import { titleOf } from '../shell/wording.ts';
import { PagePicker } from '../site/PagePicker.tsx';
import { useRemovePages } from '../site/useRemovePages.ts';
import { InferButton } from './InferButton.tsx';
import { OutlineView, type TopicEdits } from './OutlineView.tsx';
import { TreeLegend } from './TreeLegend.tsx';
import { useChosenTopic } from './useChosenTopic.ts';
import { useOutline } from './useOutline.ts';

export function TreePane({
  hierarchy,
  addressedId,
}: {
  hierarchy: HierarchyFragment;
  addressedId: string;
}): ReactNode {
  const { canEdit } = useProject();
  const edit = useEdit();
  const { offerUndo } = useUndo();
  const removePages = useRemovePages();
  const outline = useOutline(hierarchy.root);
  const chosen = useChosenTopic(addressedId);
  const [finding, findDialog] = useDisclosure();
  const [moving, setMoving] = useState<TopicFragment>();

  const reveal = useEffectEvent((pageId: string) => {
    if (!outline.rows.some(({ topic }) => topic.id === pageId)) outline.openDownTo(pageId);
  });
  useEffect(() => reveal(chosen.id), [chosen.id]);

  const edits: TopicEdits = {
    move: async (pageId, parentPageId) => {
      const change = await edit(MoveTopicDocument, { pageId, parentPageId });
      if (!change) return;
      offerUndo(change);
      outline.openDownTo(pageId);
    },
    askWhereToMove: setMoving,
    remove: (pageId) => removePages([pageId]),
  };

  return (
    <>
      <Bar>
        <Button size="xs" variant="default" leftSection={<IconSearch size={15} />} onClick={findDialog.open}>
          Find a page
        </Button>
        <Text size="sm" c="dimmed" flex={1} truncate>
          {canEdit && 'Drag a page onto its right parent.'}
        </Text>
        {canEdit && <InferButton hierarchy={hierarchy} />}
      </Bar>
      {outline.error && outline.rows.length === 1 ? (
        <Pending error={outline.error} />
      ) : (
        <OutlineView outline={outline} chosen={chosen} edits={canEdit ? edits : undefined} />
      )}
      <TreeLegend
        withConfidence={outline.rows.some(({ topic, parent }) => parent && topic.confidence !== null)}
      />
      {finding && (
        <PagePicker
          title="Find a page in the tree"
          onClose={findDialog.close}
          onPick={({ id }) => chosen.choose(id)}
        />
      )}
      {moving && (
        <PagePicker
          title={`Move “${titleOf(moving.page)}” under…`}
          onClose={() => setMoving(undefined)}
          onPick={({ id }) => edits.move(moving.id, id)}
        />
      )}
    </>
  );
}
