import { useVirtualizer } from '@tanstack/react-virtual';
import { useCallback, useEffect, type ReactNode, type RefObject } from 'react';
import { REST_MS } from '../shell/pointing.ts';
import classes from './lists.module.css';
import { stepBetweenCells } from './stepBetweenCells.ts';
import { alsoDrawing, useSteadyScroll } from './useSteadyScroll.ts';

export const ROW_HEIGHT = 32;
/** Enough for seven digits. */
const NUMBER_WIDTH = 60;
/** The most that the header covers of the rows. */
export const HEADER_HEIGHT = 64;

export interface GridColumn<Row> {
  id: string;
  width: number;
  header: ReactNode;
  cell: (row: Row) => ReactNode;
  tone?: 'strong' | 'faint';
}

export interface GridProps<Row> {
  label: string;
  columns: GridColumn<Row>[];
  /** The column that is being typed in. */
  heldColumnId?: string;
  /** Stands beside a row's number. */
  aside?: (row: Row, number: number) => ReactNode;
  totalCount: number;
  /** The row, or one cell of it, that is pointed at somewhere else. */
  lit?: { row?: Row; columnId?: string };
  /** The pointer or the focus is on a cell, on a row's number (no column), on a header (no row), or has left (neither). */
  onPoint?: (row?: Row, columnId?: string) => void;
}

interface Props<Row> extends GridProps<Row> {
  scroller: RefObject<HTMLDivElement | null>;
  /** The rows in view. One that has not been read yet is drawn empty. */
  drawn: { key: string | undefined; index: number; top: number; row: Row | undefined }[];
  height: number;
}

/** Draws a table's header, and the columns in view of the numbered rows that it is given. */
export function GridFrame<Row>({
  label,
  columns,
  heldColumnId,
  aside,
  totalCount,
  lit,
  onPoint,
  scroller,
  drawn,
  height,
}: Props<Row>): ReactNode {
  const columnIds = columns.map(({ id }) => id);
  // eslint-disable-next-line react-hooks/incompatible-library -- The React Compiler is not used.
  const across = useVirtualizer({
    horizontal: true,
    count: columns.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => columns[index]?.width ?? 0,
    // A new function makes the library measure the columns again.
    getItemKey: useCallback((index: number) => columns[index]?.id ?? index, [columns]),
    paddingStart: NUMBER_WIDTH,
    scrollPaddingStart: NUMBER_WIDTH,
    overscan: 4,
    rangeExtractor: alsoDrawing(columnIds.indexOf(heldColumnId ?? '')),
  });
  useSteadyScroll(across, columnIds, heldColumnId);

  const litColumn = lit?.row && !heldColumnId ? columnIds.indexOf(lit.columnId ?? '') : -1;
  useEffect(() => {
    if (litColumn < 0) return;
    const timer = setTimeout(() => across.scrollToIndex(litColumn), REST_MS);
    return () => clearTimeout(timer);
  }, [litColumn, across]);

  const inView = across.getVirtualItems();
  const numberStyle = { width: NUMBER_WIDTH };

  function cellsOf(row?: Row): ReactNode {
    return inView.map(({ index, start, size }, place) => {
      const column = columns[index];
      return (
        column && (
          <div
            key={column.id}
            role={row ? 'cell' : 'columnheader'}
            className={classes.cell}
            tabIndex={row ? -1 : undefined}
            data-tone={column.tone}
            data-lit={(row && row === lit?.row && column.id === lit.columnId) || undefined}
            style={{ width: size, marginLeft: start - (inView[place - 1]?.end ?? NUMBER_WIDTH) }}
            onFocus={() => onPoint?.(row, column.id)}
            onPointerEnter={() => onPoint?.(row, column.id)}
          >
            {row ? column.cell(row) : column.header}
          </div>
        )
      );
    });
  }

  return (
    <div
      ref={scroller}
      role="table"
      aria-label={label}
      aria-rowcount={totalCount + 1}
      tabIndex={0}
      className={classes.scroller}
      style={{ scrollPaddingTop: HEADER_HEIGHT, scrollPaddingLeft: NUMBER_WIDTH }}
      onKeyDown={stepBetweenCells}
      onBlur={() => onPoint?.()}
      onPointerLeave={() => onPoint?.()}
    >
      <div role="row" className={classes.header} style={{ width: across.getTotalSize() }}>
        <div role="columnheader" className={classes.number} style={numberStyle}>
          #
        </div>
        {cellsOf()}
      </div>
      <div role="rowgroup" className={classes.content} style={{ height, width: across.getTotalSize() }}>
        {drawn.map(({ key, index, top, row }) => (
          <div
            key={key}
            role="row"
            aria-rowindex={index + 2}
            className={classes.row}
            data-pointed={(row && row === lit?.row) || undefined}
            style={{ top, height: ROW_HEIGHT }}
          >
            <div
              role="rowheader"
              tabIndex={-1}
              onFocus={() => onPoint?.(row)}
              className={`${classes.number} ${classes.withAside}`}
              style={numberStyle}
              onPointerEnter={() => onPoint?.(row)}
            >
              {row && aside?.(row, index + 1)}
              {index + 1}
            </div>
            {row && cellsOf(row)}
          </div>
        ))}
      </div>
    </div>
  );
}
