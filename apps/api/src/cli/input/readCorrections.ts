import type { Correction } from '../../engine/hierarchy/index.ts';
import { InputError } from '../../engine/InputError.ts';
import { readTable } from '../../tables/readTable.ts';
import type { SourceRow } from '../../tables/SourceRow.ts';
import { readSmallFile } from './readSmallFile.ts';

/** A row with an empty parent pins nothing, so that the output of `tree` can be edited and given back. */
export async function readCorrections(path: string): Promise<Correction[]> {
  const rows = await readTable(path, await readSmallFile(path, 'corrections'), 'url');
  return rows.flatMap((row) => {
    const [url, parent] = [addressIn(row, 'url'), addressIn(row, 'parent')];
    if (parent === null) return [];
    if (url === null)
      throw new InputError(`${row.place}: Its "url" is empty. Give the page to put under ${parent}.`);
    return { url, parent };
  });
}

function addressIn({ place, values }: SourceRow, column: string): string | null {
  const value = Object.entries(values).find(([name]) => name.toLowerCase() === column)?.[1];
  if (value === undefined) {
    throw new InputError(`${place}: It has no "${column}". A correction has the columns "url" and "parent".`);
  }
  if (Array.isArray(value))
    throw new InputError(`${place}: Its "${column}" must be one address, not several.`);
  return value?.trim() || null;
}
