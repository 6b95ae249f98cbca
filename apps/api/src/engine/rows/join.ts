import { claim, identifierOf } from '../extraction/rules/columns.ts';
import type { TypedColumn } from './typedColumns.ts';

/** The detail rule's columns as they stand after the list's. One whose name is taken becomes "detail title". */
export function columnsAfter(list: TypedColumn[], detail: TypedColumn[]): TypedColumn[] {
  const headers = new Set(list.map(({ header }) => header));
  const keys = new Set(list.map(({ key }) => key));
  return detail.map(({ header, key, ...column }) => ({
    ...column,
    header: claim(headers.has(header) ? `detail ${header}` : header, ' ', headers),
    key: claim(keys.has(key) ? identifierOf(`detail ${key}`) : key, '_', keys),
  }));
}
