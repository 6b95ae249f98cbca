import type { ReactNode } from 'react';
import classes from './view.module.css';

interface Props {
  range: Range;
  kind: 'hover' | 'block' | 'record' | 'lone-record' | 'chosen' | 'value';
}

/** A box drawn over a part of the page, if that is in view. */
export function Mark({ range, kind }: Props): ReactNode {
  const { left, top, width, height } = range.getBoundingClientRect();
  const isInView = width + height > 0 && top + height > 0 && top < viewHeightOf(range);
  return isInView && <div className={classes.mark} data-mark={kind} style={{ left, top, width, height }} />;
}

export function isBelowView(range: Range): boolean {
  return range.getBoundingClientRect().top >= viewHeightOf(range);
}

function viewHeightOf(range: Range): number {
  return range.startContainer.ownerDocument?.defaultView?.innerHeight ?? Infinity;
}
