import type { ReactNode } from 'react';
import classes from './view.module.css';

interface Props {
  range: Range;
  kind: 'hover' | 'block' | 'record' | 'chosen' | 'value';
}

/** A box drawn over a part of the page. */
export function Mark({ range, kind }: Props): ReactNode {
  const { left, top, width, height } = range.getBoundingClientRect();
  return (
    width + height > 0 && (
      <div className={classes.mark} data-mark={kind} style={{ left, top, width, height }} />
    )
  );
}
