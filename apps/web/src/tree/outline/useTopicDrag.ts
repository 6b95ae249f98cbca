import { useEffect, useEffectEvent, useState, type ComponentProps } from 'react';
import { canMoveUnder, type OutlineRow } from './outlineRows.ts';

/** A closed topic opens when a dragged one is held over it for this long. */
const HOLD_MS = 800;
/** Marks a drag as ours, and not a file or some text from outside. */
const DRAG_TYPE = 'application/x-siteloom-topic';

type DragProps = ComponentProps<'div'> & { 'data-drop-target'?: true };

/** Gives each row what it needs to be dragged, and to be dropped on. A selected row takes the others along. */
export function useTopicDrag(
  onMove: ((pageIds: ReadonlySet<string>, parentPageId: string) => void) | undefined,
  rootId: string,
  selectedIds: ReadonlySet<string>,
  onHold: (id: string) => void,
): (row: OutlineRow) => DragProps {
  const [draggedIds, setDraggedIds] = useState<ReadonlySet<string>>();
  const [targetId, setTargetId] = useState<string>();

  const hold = useEffectEvent(onHold);
  useEffect(() => {
    if (!targetId) return;
    const timer = setTimeout(() => hold(targetId), HOLD_MS);
    return () => clearTimeout(timer);
  }, [targetId]);

  return (row) => {
    if (!onMove) return {};
    const { id } = row.topic;
    return {
      draggable: id !== rootId,
      'data-drop-target': id === targetId || undefined,
      onDragStart: ({ dataTransfer }) => {
        dataTransfer.setData(DRAG_TYPE, id);
        dataTransfer.effectAllowed = 'move';
        setDraggedIds(selectedIds.has(id) ? selectedIds : new Set([id]));
      },
      onDragOver: (event) => {
        if (!draggedIds || !event.dataTransfer.types.includes(DRAG_TYPE) || !canMoveUnder(draggedIds, row))
          return;
        event.preventDefault();
        setTargetId(id);
      },
      onDragLeave: () => setTargetId(undefined),
      onDrop: (event) => {
        event.preventDefault();
        setTargetId(undefined);
        if (draggedIds) onMove(draggedIds, id);
      },
    };
  };
}
