import { storableJson } from '../../../database/storable.ts';
import type { Span } from '../../../engine/Page.ts';
import type { TypedRecord } from '../../../engine/rows/findTypedRecords.ts';
import type { TypedCell, TypedValue } from '../../../engine/rows/TypedCell.ts';
import { isNumeric, type RunColumn } from './RunColumn.ts';
import { fold, numericKey, textKey } from './sortKeys.ts';

/** Values have their whitespace collapsed, so neither of these is in one. */
export const BETWEEN_CELLS = '\t';
export const BETWEEN_ITEMS = '\n';

/** Its `text` is always the site's. */
export interface StoredCell extends TypedCell {
  /** What the rule read, if a person has put another value in its place. */
  found?: Omit<TypedCell, 'text'>;
  /** What that person typed. */
  typedText?: TypedCell['text'];
}

/** A record's cells as its row has them. A cell that is only its text has no note. */
export interface StoredCells {
  values: TypedValue[];
  notes: (Omit<StoredCell, 'value'> | null)[];
}

/** What goes into the columns that `cellColumnsOf` names. */
export function packCells(cells: StoredCell[], columns: RunColumn[]): Record<string, unknown> {
  const searched = cells.map(({ value, text, found }, index) =>
    fold([found || columns[index].type === 'url' ? (value ?? text) : text].flat().join(BETWEEN_ITEMS)),
  );
  const packed: Record<string, unknown> = {
    values: cells.map(({ value }) => value),
    notes: cells.map(({ value, text, currency, flag, found, typedText }) =>
      value === text && !found ? null : { text, currency, flag, found, typedText },
    ),
    search: searched.join(BETWEEN_CELLS),
  };
  for (const column of columns)
    packed[`s${column.index}`] = keyOf(cells[column.index].value, column, searched);
  return packed;
}

function keyOf(value: TypedValue, column: RunColumn, searched: string[]): string | number | number[] | null {
  const items = (Array.isArray(value) ? value : [value]).filter((item) => item !== null);
  if (items.length === 0) return null;
  if (!isNumeric(column)) return textKey(searched[column.index]);
  return column.multiple ? items.map(numericKey) : numericKey(items[0]);
}

export function unpackCells({ values, notes }: StoredCells): StoredCell[] {
  return values.map((value, index) => {
    const note = notes[index];
    if (note) return { value, ...note };
    const text = Array.isArray(value) ? value.map(String) : value === null ? null : String(value);
    return { value, text };
  });
}

/** A cell whose text agrees with its value, also where that is overridden. */
export function asShown(cell: StoredCell): StoredCell {
  return cell.typedText === undefined ? cell : { ...cell, text: cell.typedText };
}

/** Where a record and its values are in their pages, and how sure the rule was. No query looks inside. */
export function packPlaces({ start, end, cells }: TypedRecord): string {
  const places = cells.map(({ confidence, spans }) => [
    confidence,
    ...spans.flatMap((at) => [at.start, at.end]),
  ]);
  return JSON.stringify([[start, end], ...places]);
}

export interface Places {
  span: Span;
  cells: { confidence: number; spans: Span[] }[];
}

export function unpackPlaces(places: string): Places {
  const [[start, end], ...cells]: number[][] = JSON.parse(places);
  return {
    span: { start, end },
    cells: cells.map(([confidence, ...offsets]) => ({
      confidence,
      spans: offsets.flatMap((start, at) => (at % 2 === 0 ? { start, end: offsets[at + 1] } : [])),
    })),
  };
}

/** Going over each text for what jsonb cannot hold takes several times as long, so it is done only at need. */
export function rowsAsJson(rows: object[]): string {
  const json = JSON.stringify(rows);
  return /\\u(?:0000|d[89a-f])/.test(json) ? storableJson(rows) : json;
}
