import { useVirtualizer } from '@tanstack/react-virtual';
import { useCallback, useRef, type ReactNode } from 'react';
import classes from './lists.module.css';
import { useVirtualRows } from './useVirtualRows.ts';

const ROW_HEIGHT = 32;
const NUMBER_WIDTH = 52;

export interface GridColumn<Row> {
  id: string;
  width: number;
  header: ReactNode;
  cell: (row: Row) => ReactNode;
  tone?: 'strong' | 'faint';
}

interface Props<Row> {
  label: string;
  columns: GridColumn<Row>[];
  rows: Row[];
  totalCount: number;
  onEndReached: () => void;
  /** The pointer is on a cell, on a row's number (no column), on a header (no row), or has left (neither). */
  onPoint?: (row?: Row, columnId?: string) => void;
}

/** A table with numbered rows that draws only the rows and columns in view. */
export function DataGrid<Row>({
  label,
  columns,
  rows,
  totalCount,
  onEndReached,
  onPoint,
}: Props<Row>): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const down = useVirtualRows(scroller, { count: rows.length, rowHeight: ROW_HEIGHT, onEndReached });
  // eslint-disable-next-line react-hooks/incompatible-library -- The React Compiler is not used.
  const across = useVirtualizer({
    horizontal: true,
    count: columns.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => columns[index]?.width ?? 0,
    // A new function makes the library measure the columns again.
    getItemKey: useCallback((index: number) => columns[index]?.id ?? index, [columns]),
    paddingStart: NUMBER_WIDTH,
    overscan: 4,
  });

  const inView = across.getVirtualItems();
  const numberStyle = { width: NUMBER_WIDTH, marginRight: (inView[0]?.start ?? NUMBER_WIDTH) - NUMBER_WIDTH };

  function cellsOf(row?: Row): ReactNode {
    return inView.map(({ index, size }) => {
      const column = columns[index];
      return (
        column && (
          <div
            key={column.id}
            role={row ? 'cell' : 'columnheader'}
            className={classes.cell}
            data-tone={column.tone}
            style={{ width: size }}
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
      onPointerLeave={() => onPoint?.()}
    >
      <div role="row" className={classes.header} style={{ width: across.getTotalSize() }}>
        <div role="columnheader" className={classes.number} style={numberStyle}>
          #
        </div>
        {cellsOf()}
      </div>
      <div
        role="rowgroup"
        className={classes.content}
        style={{ height: down.getTotalSize(), width: across.getTotalSize() }}
      >
        {down.getVirtualItems().map(({ index, start }) => (
          <div
            key={index}
            role="row"
            aria-rowindex={index + 2}
            className={classes.row}
            style={{ top: start, height: ROW_HEIGHT }}
          >
            <div
              role="rowheader"
              className={classes.number}
              style={numberStyle}
              onPointerEnter={() => onPoint?.(rows[index])}
            >
              {index + 1}
            </div>
            {cellsOf(rows[index])}
          </div>
        ))}
      </div>
    </div>
  );
}
