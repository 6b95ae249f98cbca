/** What a column of a table holds, for a format that has types. A date is a text in ISO 8601. */
export type CellType =
  | 'text'
  | 'number'
  | 'integer'
  | 'boolean'
  | 'date'
  | { listOf: CellType }
  | { parts: Record<string, CellType> };

/** By header. A column that is not named holds text. */
export type CellTypes = ReadonlyMap<string, CellType>;

export const TEXTS: CellType = { listOf: 'text' };

/** The type of a cell's value, or of each item of its list. */
export function itemTypeOf(type: CellType | undefined): CellType | undefined {
  return typeof type === 'object' && 'listOf' in type ? type.listOf : type;
}
