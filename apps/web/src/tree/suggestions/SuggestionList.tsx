import { Button, Checkbox, Group, Stack, Text } from '@mantine/core';
import { IconArrowRight } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useRequests } from '../../api/useRequests.ts';
import { useEdit } from '../../changes/useEdit.ts';
import { useUndo } from '../../changes/useUndo.ts';
import {
  DismissSuggestionsDocument,
  MoveTopicsDocument,
  SuggestionsDocument,
  type TopicNameFragment,
} from '../../generated/operations.ts';
import lists from '../../lists/lists.module.css';
import { usePagedLists } from '../../lists/usePagedLists.ts';
import { VirtualList } from '../../lists/VirtualList.tsx';
import { useProject } from '../../projects/ProjectContext.ts';
import { Pending } from '../../shell/Pending.tsx';
import { counted } from '../../shell/wording.ts';
import { nameOf } from '../nameOf.ts';
import { useTreeRevision } from '../useTreeRevision.ts';

const ROW_HEIGHT = 32;
const ROWS_IN_VIEW = 12;
/** As many as one change can move. */
const ALL = new Map([['suggestions', { count: 10_000 }]]);

/** The suggested moves, each with a tick. Those ticked are made, or dismissed, as one change. */
export function SuggestionList({ onDone }: { onDone: () => void }): ReactNode {
  const { id: projectId } = useProject();
  const { read } = useRequests();
  const edit = useEdit();
  const { offerUndo } = useUndo();
  const [untickedIds, setUntickedIds] = useState<string[]>([]);
  const { lists: held, error } = usePagedLists(
    async (_key, after) =>
      (await read(SuggestionsDocument, { projectId, after })).project?.hierarchy?.suggestions,
    ALL,
    useTreeRevision(),
  );
  const suggestions = held.get('suggestions')?.nodes;
  if (!suggestions) return <Pending error={error} />;
  const unticked = new Set(untickedIds);
  const ticked = suggestions.filter(({ topic }) => !unticked.has(topic.id));

  async function decide(document: typeof MoveTopicsDocument): Promise<void> {
    onDone();
    const moves = ticked.map(({ topic, parent }) => ({ id: topic.id, parentId: parent.id, pinned: true }));
    const variables = {
      pageIds: moves.map(({ id }) => id),
      parentPageIds: moves.map(({ parentId }) => parentId),
    };
    const accepts = document === MoveTopicsDocument;
    const what = `${accepts ? 'Making' : 'Dismissing'} ${counted(moves.length, 'suggested move')}`;
    offerUndo(await edit(document, variables, { what, effects: accepts ? moves : [] }));
  }

  return (
    <Stack gap="xs">
      <Checkbox
        size="xs"
        px={12}
        label="All: each page, where it is now, and where it would go"
        checked={ticked.length === suggestions.length}
        indeterminate={ticked.length > 0 && ticked.length < suggestions.length}
        onChange={() => setUntickedIds(ticked.length > 0 ? suggestions.map(({ topic }) => topic.id) : [])}
      />
      <VirtualList
        role="group"
        aria-label="Suggested moves"
        items={suggestions}
        rowHeight={ROW_HEIGHT}
        style={{ flex: 'none', height: Math.min(suggestions.length, ROWS_IN_VIEW) * ROW_HEIGHT }}
      >
        {({ topic, parent }, style) => (
          <label key={topic.id} className={lists.item} style={style}>
            <Checkbox
              size="xs"
              mr={4}
              checked={!unticked.has(topic.id)}
              onChange={() =>
                setUntickedIds(
                  unticked.has(topic.id)
                    ? untickedIds.filter((id) => id !== topic.id)
                    : [...untickedIds, topic.id],
                )
              }
            />
            <Name topic={topic} />
            {topic.parent && <Name topic={topic.parent} dimmed />}
            <IconArrowRight size={14} aria-label="to" />
            <Name topic={parent} />
          </label>
        )}
      </VirtualList>
      <Group justify="end" gap="xs" mt="xs">
        <Button
          variant="default"
          disabled={ticked.length === 0}
          onClick={() => decide(DismissSuggestionsDocument)}
        >
          Leave them where they are
        </Button>
        <Button disabled={ticked.length === 0} onClick={() => decide(MoveTopicsDocument)}>
          Move {counted(ticked.length, 'page')}
        </Button>
      </Group>
    </Stack>
  );
}

function Name({ topic, dimmed }: { topic: TopicNameFragment; dimmed?: true }): ReactNode {
  return (
    <Text span inherit flex={1} truncate c={dimmed && 'dimmed'} title={`${nameOf(topic)}\n${topic.page.url}`}>
      {nameOf(topic)}
    </Text>
  );
}
