import { claim } from '../engine/extraction/rules/columns.ts';
import type { CellType } from '../engine/values/CellType.ts';
import type { Heading } from './writeTable.ts';

export type AddedColumn = [header: string, type: CellType];

/** A heading with columns before and after its own. One whose name the table has already gets a number. */
export function withColumns(
  before: AddedColumn[],
  { headers, types }: Heading,
  after: AddedColumn[] = [],
): Heading {
  const taken = new Set(headers);
  const [first, last] = [before, after].map((columns) =>
    columns.map(([header, type]): AddedColumn => [claim(header, '_', taken), type]),
  );
  return {
    headers: [...first.map(([header]) => header), ...headers, ...last.map(([header]) => header)],
    types: new Map([...(types ?? []), ...first, ...last]),
  };
}
