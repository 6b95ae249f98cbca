import { useEffect, useEffectEvent, useRef, useState, type PointerEvent, type ReactNode } from 'react';
import { blockBetween, blockOf, rangeOf, type Block } from './blocks.ts';
import { Mark } from './Mark.tsx';
import type { ShownPage } from './PageView.tsx';
import { MAPPED } from './sourceMap.ts';
import classes from './view.module.css';

/** A hand that moves no further than this, in pixels, meant to click. */
const DRAG_THRESHOLD = 4;

interface Props {
  shown: ShownPage;
  block: Block | undefined;
  onSelect: (block: Block) => void;
}

/** Outlines the element under the pointer. A click selects it, and a drag or a Shift+click selects a run. */
export function BlockSelector({ shown, block, onSelect }: Props): ReactNode {
  const [hovered, setHovered] = useState<Element>();
  const press = useRef<{ element: Element; x: number; y: number }>(undefined);
  const targetOf = (event: PointerEvent): Element | undefined =>
    shown.elementAt(event)?.closest(MAPPED) ?? undefined;

  // The keys can move the selection out of view.
  const reveal = useEffectEvent((selected: Block) => shown.reveal(rangeOf(selected).getBoundingClientRect()));
  useEffect(() => {
    if (block) reveal(block);
  }, [block]);

  function begin(event: PointerEvent): void {
    const target = targetOf(event);
    if (!target || event.button !== 0) return;
    const anchor = event.shiftKey && block ? block.first : target;
    press.current = { element: anchor, x: event.clientX, y: event.clientY };
    event.currentTarget.setPointerCapture(event.pointerId);
    onSelect(blockBetween(anchor, target));
  }

  function move(event: PointerEvent): void {
    const target = targetOf(event);
    const from = press.current;
    setHovered(from ? undefined : target);
    if (!from || Math.hypot(event.clientX - from.x, event.clientY - from.y) <= DRAG_THRESHOLD) return;
    // Between two items the pointer is on the box around both: the selection must not jump to that.
    if (target && (target === from.element || !target.contains(from.element))) {
      onSelect(blockBetween(from.element, target));
    }
  }

  return (
    <div
      className={classes.selector}
      onPointerDown={begin}
      onPointerMove={move}
      onLostPointerCapture={() => (press.current = undefined)}
      onPointerLeave={() => setHovered(undefined)}
    >
      {hovered && <Mark kind="hover" range={rangeOf(blockOf(hovered))} />}
      {block && <Mark kind="block" range={rangeOf(block)} />}
    </div>
  );
}
