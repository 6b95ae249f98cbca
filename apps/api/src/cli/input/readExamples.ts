import { InputError } from '../../engine/InputError.ts';
import { readTable } from '../../tables/readTable.ts';
import type { SourceRow } from '../../tables/SourceRow.ts';
import { readSmallFile } from './readSmallFile.ts';

interface ExampleRow extends SourceRow {
  /** The page, by its address or its path, as it was typed. */
  reference?: string;
}

export async function readExamples(path: string): Promise<ExampleRow[]> {
  const rows = await readTable(path, await readSmallFile(path, 'examples'), '_url');
  if (rows.length === 0) {
    throw new InputError(
      `${path} holds no example. Give the names of the fields, and then a row of values from a page.`,
    );
  }
  return rows.map(({ place, values }) => {
    const entries = Object.entries(values);
    const reference = entries.find(([name]) => name.toLowerCase() === '_url')?.[1];
    if (Array.isArray(reference))
      throw new InputError(`${place}: Its "_url" must be one address, not several.`);
    // With `_text` passed over, the output of `discover` can be edited and given back.
    const fields = entries.filter(([name]) => !/^_(url|text)$/i.test(name));
    return { place, reference: reference?.trim() || undefined, values: Object.fromEntries(fields) };
  });
}
