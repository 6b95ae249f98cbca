import { findRecords } from '../extraction/findRecords.ts';
import type { Cell, FoundRecord, Rule } from '../extraction/rules/Rule.ts';
import type { Page } from '../Page.ts';
import { readColumn } from './readCell.ts';
import { settingOf } from '../values/settingOf.ts';
import type { TypedCell } from './TypedCell.ts';
import { hasTypes, typedColumnsOf } from './typedColumns.ts';

export type PlacedCell = TypedCell & Omit<Cell, 'value'>;

export interface TypedRecord extends Omit<FoundRecord, 'cells'> {
  /** One for each of the rule's columns. */
  cells: PlacedCell[];
}

/** The records of a page, with each value read as its slot's type, and its place in the source. */
export function findTypedRecords(rule: Rule, page: Page): TypedRecord[] {
  const records = findRecords(rule, page, { withThing: rule.distinct });
  if (records.length === 0) return [];
  const columns = typedColumnsOf(rule);
  const setting = hasTypes(columns) ? settingOf(page, rule.locale) : { locale: null, baseUrl: page.url };
  const typed = columns.map(({ slotId, ...column }) =>
    readColumn(
      records.map(({ cells }) => cells[slotId].value),
      column,
      setting,
    ),
  );
  return records.map(({ cells, ...record }, row) => ({
    ...record,
    cells: columns.map(({ slotId }, index) => {
      const { spans, confidence } = cells[slotId];
      return Object.assign(typed[index][row], { spans, confidence });
    }),
  }));
}
