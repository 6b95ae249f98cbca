import { InputError } from '../../engine/InputError.ts';
import { readTable } from '../../tables/readTable.ts';
import type { SourceRow } from '../../tables/SourceRow.ts';
import { addressIn } from './addressIn.ts';
import { readSmallFile } from './readSmallFile.ts';

export interface RecordRow extends SourceRow {
  /** The page, by its address or its path, as it was typed. */
  reference?: string;
}

/** `kind` is what messages call the rows, such as "examples". */
export async function readRecordRows(path: string, kind: string): Promise<RecordRow[]> {
  const rows = await readTable(path, await readSmallFile(path, kind), '_url');
  if (rows.length === 0) {
    throw new InputError(
      `${path} holds no ${kind}. Give the names of the fields, and then a row of values from a page.`,
    );
  }
  return rows.map((row) => ({ ...row, reference: addressIn(row, '_url') ?? undefined }));
}
