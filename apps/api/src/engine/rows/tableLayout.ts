import { TEXTS, type CellType, type CellTypes } from '../values/CellType.ts';
import { isTextual, type SlotType } from '../values/SlotType.ts';
import { claim } from '../extraction/rules/columns.ts';
import { standardFirst } from '../extraction/rules/slots.ts';
import type { TypedCell, TypedValue } from './TypedCell.ts';
import { hasTypes, type TypedColumn } from './typedColumns.ts';

const FLAGS = '_flags';

const VALUE_TYPES: Record<SlotType, CellType> = {
  text: 'text',
  markdown: 'text',
  url: 'text',
  number: 'number',
  money: 'number',
  date: 'date',
  boolean: 'boolean',
};

export interface TableLayout {
  headers: string[];
  types: CellTypes;
  /** Takes a cell for each column, and gives a value for each header. */
  valuesOf(cells: TypedCell[]): TypedValue[];
  /** The same values, each with its header. */
  flatten(cells: TypedCell[]): [header: string, value: TypedValue][];
}

/**
 * How typed cells lie in a flat table. "price" is followed by "price_currency" and "price_text", and a last column
 * holds the row's flags. With no types there is one header for each column.
 */
export function tableLayout(columns: TypedColumn[]): TableLayout {
  const taken = new Set(columns.map(({ header }) => header));
  const ordered = standardFirst(columns.map((column, index) => ({ ...column, index })));
  const fields = ordered.flatMap(({ header, type, multiple, index }) => {
    const beside = (part: 'currency' | 'text'): Field => ({
      header: claim(`${header}_${part}`, '_', taken),
      type: multiple && part === 'text' ? TEXTS : 'text',
      valueIn: (cells) => cells[index][part] ?? null,
    });
    return [
      { header, type: cellTypeOf({ type, multiple }), valueIn: (cells: TypedCell[]) => cells[index].value },
      ...(type === 'money' ? [beside('currency')] : []),
      ...(isTextual(type) || type === 'url' ? [] : [beside('text')]),
    ];
  });
  if (hasTypes(columns)) {
    fields.push({
      header: claim(FLAGS, '_', taken),
      type: TEXTS,
      valueIn: (cells) =>
        cells.map(({ flag }, index) => (flag ? `${columns[index].header}: ${flag}` : '')).filter(Boolean),
    });
  }
  return {
    headers: fields.map(({ header }) => header),
    types: new Map(fields.map(({ header, type }) => [header, type])),
    valuesOf: (cells) => fields.map(({ valueIn }) => valueIn(cells)),
    flatten: (cells) => fields.map(({ header, valueIn }) => [header, valueIn(cells)]),
  };
}

export function cellTypeOf({ type, multiple }: Pick<TypedColumn, 'type' | 'multiple'>): CellType {
  return multiple ? { listOf: VALUE_TYPES[type] } : VALUE_TYPES[type];
}

interface Field {
  header: string;
  type: CellType;
  valueIn(cells: TypedCell[]): TypedValue;
}
