import { InputError } from '../../engine/InputError.ts';
import type { SourceRow } from '../../tables/SourceRow.ts';

/** The address in a column, whose name may be in any case. Null if the cell is empty, and undefined if there is none. */
export function addressIn({ place, values }: SourceRow, column: string): string | null | undefined {
  const value = Object.entries(values).find(([name]) => name.toLowerCase() === column)?.[1];
  if (Array.isArray(value))
    throw new InputError(`${place}: Its "${column}" must be one address, not several.`);
  return value === undefined ? value : value?.trim() || null;
}
