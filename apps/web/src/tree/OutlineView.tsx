import type { KeyboardEvent, ReactNode } from 'react';
import type { TopicFragment } from '../generated/operations.ts';
import { VirtualList } from '../lists/VirtualList.tsx';
import { TopicRow } from './TopicRow.tsx';
import type { ChosenTopic } from './useChosenTopic.ts';
import type { Outline } from './useOutline.ts';
import { useTopicDrag } from './useTopicDrag.ts';

const ROW_HEIGHT = 32;

export interface TopicEdits {
  move: (pageId: string, parentPageId: string) => void;
  askWhereToMove: (topic: TopicFragment) => void;
  remove: (pageId: string) => void;
}

interface Props {
  outline: Outline;
  chosen: ChosenTopic;
  /** Left out for a viewer. */
  edits: TopicEdits | undefined;
}

export function OutlineView({ outline, chosen, edits }: Props): ReactNode {
  const { rows, setOpen } = outline;
  const chosenId = chosen.id;
  const dragPropsOf = useTopicDrag(edits?.move, (id) => setOpen(id, true));
  const index = rows.findIndex(({ topic }) => topic.id === chosenId);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget || event.altKey || event.metaKey || event.ctrlKey) return;
    const row = rows[index];
    const stepTo = (other = row): void => other && chosen.stepTo(other.topic.id);
    const actions: Record<string, () => void> = {
      ArrowDown: () => stepTo(rows[index + 1]),
      ArrowUp: () => stepTo(rows[index - 1]),
      Home: () => stepTo(rows[0]),
      End: () => stepTo(rows.at(-1)),
      ArrowRight: () =>
        row?.topic.childCount && (row.open ? stepTo(rows[index + 1]) : setOpen(chosenId, true)),
      ArrowLeft: () => (row?.open && row.topic.childCount ? setOpen(chosenId, false) : stepTo(row?.parent)),
      m: () => row?.parent && edits?.askWhereToMove(row.topic),
    };
    const action = actions[event.key];
    if (action) event.preventDefault();
    action?.();
  }

  return (
    <VirtualList
      role="tree"
      aria-label="Topic tree"
      aria-activedescendant={index >= 0 ? `topic-${chosenId}` : undefined}
      tabIndex={0}
      items={rows}
      rowHeight={ROW_HEIGHT}
      reveal={index >= 0 ? { key: chosenId, index } : undefined}
      onKeyDown={onKeyDown}
    >
      {(row, style) => (
        <TopicRow
          key={row.topic.id}
          id={`topic-${row.topic.id}`}
          row={row}
          style={style}
          chosen={row.topic.id === chosenId}
          outline={outline}
          edits={edits}
          onClick={() => chosen.choose(row.topic.id)}
          {...dragPropsOf(row)}
        />
      )}
    </VirtualList>
  );
}
