import { didYouMean } from 'graphql/jsutils/didYouMean.js';
import { suggestionList } from 'graphql/jsutils/suggestionList.js';
import { InputError } from '../../../engine/InputError.ts';
import type { TypedColumn } from '../../../engine/rows/typedColumns.ts';

/** A column by its slot's key, name or id. */
export function findColumn<Column extends TypedColumn>(columns: Column[], name: string): Column {
  const column =
    columns.find(({ key }) => key === name) ??
    columns.find(({ header, slotId }) => header === name || slotId === name);
  if (column) return column;
  const keys = columns.map(({ key }) => key);
  const hint = didYouMean(suggestionList(name, keys)) || ` They have ${keys.join(', ')}.`;
  throw new InputError(`The records have no slot "${name}".${hint}`);
}
