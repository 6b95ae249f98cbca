import { z } from 'zod';
import type { RunRow } from '../../../database/rows.ts';
import { isStandardColumn } from '../../../engine/reading/index.ts';
import { isTextual, SLOT_TYPES } from '../../../engine/values/SlotType.ts';
import type { TypedValue } from '../../../engine/rows/TypedCell.ts';

const COLUMN = z.object({
  /** As clients know it, with its rule's id. */
  slotId: z.string(),
  key: z.string(),
  header: z.string(),
  type: z.enum(SLOT_TYPES),
  multiple: z.boolean(),
  role: z.string().refine(isStandardColumn).optional(),
  /** Whether it is read from the page that the record links to. */
  linked: z.boolean(),
  /** Its place among the columns. This number is all of a column that is ever written into SQL. */
  index: z.int(),
});

/** A slot as it was when its rule was run. */
export type RunColumn = z.infer<typeof COLUMN>;

export function columnsOfRun({ columns }: Pick<RunRow, 'columns'>): RunColumn[] {
  return COLUMN.array().parse(columns);
}

/** Whether its values are compared as numbers. Dates and booleans are. */
export function isNumeric({ type }: Pick<RunColumn, 'type'>): boolean {
  return !isTextual(type) && type !== 'url';
}

export function valuesByKey(columns: RunColumn[], values: TypedValue[]): Record<string, TypedValue> {
  return Object.fromEntries(columns.map(({ key, index }) => [key, values[index]]));
}
