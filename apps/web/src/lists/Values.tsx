import { clamp } from '@mantine/hooks';
import { Fragment, type ReactNode } from 'react';
import classes from './lists.module.css';

const LETTER_WIDTH = 7.4;
const CELL_PADDING = 24;
const MIN_WIDTH = 160;
const MAX_WIDTH = 380;

/** The values of one cell, on one line. */
export function Values({ values }: { values: string[] }): ReactNode {
  return (
    <span title={values.join('\n')}>
      {values.map((value, index) => (
        <Fragment key={index}>
          {index > 0 && <span className={classes.separator}> | </span>}
          {value}
        </Fragment>
      ))}
    </span>
  );
}

/** A column's width in pixels, to suit some of its texts. */
export function widthFor(texts: string[], least = MIN_WIDTH): number {
  const longest = texts.reduce((length, text) => Math.max(length, text.length), 0);
  return Math.round(clamp(longest * LETTER_WIDTH + CELL_PADDING, least, MAX_WIDTH));
}
