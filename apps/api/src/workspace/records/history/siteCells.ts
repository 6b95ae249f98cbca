import type { TypedCell } from '../../../engine/rows/TypedCell.ts';
import { isTextual } from '../../../engine/values/SlotType.ts';
import type { RunColumn } from '../storage/RunColumn.ts';
import { unpackCells, type StoredCells } from '../storage/storedCells.ts';

const NO_CELL: TypedCell = { value: null, text: null };
const RETYPED = 'The column had another type then.';

/** Gives a function that lays a row of a run out in another run's columns, as the site had it: with no overrides. */
export function siteCells(own: RunColumn[], wanted: RunColumn[]): (row: StoredCells) => TypedCell[] {
  const sources = wanted.map((column) => own.find(({ slotId }) => slotId === column.slotId));
  return (row) => {
    const cells = unpackCells(row);
    return wanted.map(({ type, multiple }, index) => {
      const source = sources[index];
      if (!source) return NO_CELL;
      const { text, found, ...shown } = cells[source.index];
      const { value, currency, flag } = found ?? shown;
      if (text === null) return NO_CELL;
      if (source.type === type && source.multiple === multiple) return { value, text, currency, flag };
      // A number or a date cannot be read again without its page, which tells how it is written.
      const texts = multiple ? [text].flat() : [text].flat().join(' ');
      return {
        value: isTextual(type) ? texts : null,
        text: texts,
        flag: isTextual(type) ? undefined : RETYPED,
      };
    });
  };
}
