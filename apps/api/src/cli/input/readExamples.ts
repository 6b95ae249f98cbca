import type { SourceRow } from '../../tables/SourceRow.ts';
import { readRecordRows, type RecordRow } from './readRecordRows.ts';

const BUILT_IN = /^_(url|text|topic|flags)$/i;
const BESIDE_TYPED = /^(.+)_(text|currency)$/;

/** Any table of records that Siteloom wrote can be edited and given back. */
export async function readExamples(path: string): Promise<RecordRow[]> {
  const rows = await readRecordRows(path, 'examples');
  return rows.map((row) => ({ ...row, values: fieldsOf(row.values) }));
}

/** A table with `_flags` has types. There, what the page shows for "price" is in "price_text". */
function fieldsOf(values: SourceRow['values']): SourceRow['values'] {
  const isTyped = (header: string): boolean =>
    ['_flags', header, `${header}_text`].every((name) => Object.hasOwn(values, name));
  const fields = Object.keys(values).filter((header) => {
    const owner = BESIDE_TYPED.exec(header)?.[1];
    return !BUILT_IN.test(header) && !(owner && isTyped(owner));
  });
  return Object.fromEntries(fields.map((field) => [field, values[isTyped(field) ? `${field}_text` : field]]));
}
