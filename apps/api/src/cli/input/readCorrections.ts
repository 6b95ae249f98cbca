import type { Correction } from '../../engine/hierarchy/index.ts';
import { InputError } from '../../engine/InputError.ts';
import { readTable } from '../../tables/readTable.ts';
import { addressIn } from './addressIn.ts';
import { readSmallFile } from './readSmallFile.ts';

/** A row with an empty parent pins nothing, so that the output of `tree` can be edited and given back. */
export async function readCorrections(path: string): Promise<Correction[]> {
  const rows = await readTable(path, await readSmallFile(path, 'corrections'), 'url');
  return rows.flatMap((row) => {
    const [url, parent] = [addressIn(row, 'url'), addressIn(row, 'parent')];
    if (url === undefined || parent === undefined) {
      const missing = url === undefined ? 'url' : 'parent';
      throw new InputError(
        `${row.place}: It has no "${missing}". A correction has the columns "url" and "parent".`,
      );
    }
    if (parent === null) return [];
    if (url === null)
      throw new InputError(`${row.place}: Its "url" is empty. Give the page to put under ${parent}.`);
    return { url, parent };
  });
}
