import { useEffect, useEffectEvent } from 'react';
import type { ShownPage } from './PageView.tsx';

/** Scrolls a part of the page into view, each time that it is another. */
export function useRevealing(shown: ShownPage, target: Range | undefined): void {
  const reveal = useEffectEvent((range: Range) => shown.reveal(range.getBoundingClientRect()));
  useEffect(() => {
    if (target) reveal(target);
  }, [target]);
}
