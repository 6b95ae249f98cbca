import { useVirtualizer, type Virtualizer } from '@tanstack/react-virtual';
import { useEffect, useEffectEvent, type RefObject } from 'react';

/** Rows drawn beyond each edge, so that a quick scroll shows no gap. */
const OVERSCAN = 12;

interface Options {
  count: number;
  rowHeight: number;
  /** Called when the last row is about to come into view. */
  onEndReached?: () => void;
}

/** Which rows of a long list of equal rows are in view. */
export function useVirtualRows(
  scroller: RefObject<HTMLDivElement | null>,
  { count, rowHeight, onEndReached }: Options,
): Virtualizer<HTMLDivElement, Element> {
  // eslint-disable-next-line react-hooks/incompatible-library -- The React Compiler is not used.
  const rows = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: OVERSCAN,
  });

  const atEnd = rows.getVirtualItems().at(-1)?.index === count - 1;
  const reachEnd = useEffectEvent(() => onEndReached?.());
  useEffect(() => {
    if (atEnd) reachEnd();
  }, [atEnd, count]);

  return rows;
}
