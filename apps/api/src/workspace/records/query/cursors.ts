// A cursor is a row's sort key and position. Both outlast a run, so a client can go on after the rule is run again.

import { z } from 'zod';
import { storable } from '../../../database/storable.ts';
import { InputError } from '../../../engine/InputError.ts';
import { isNumeric } from '../storage/RunColumn.ts';
import type { RowPosition } from './readRows.ts';
import type { Selection } from './Selection.ts';

/** What a cursor is good for, and what its sort key must be. */
export interface Ordering {
  name: string;
  key: z.ZodType<RowPosition['sortKey']>;
}

export function orderingOf({ order }: Selection): Ordering {
  if (!order) return { name: '', key: z.null() };
  const key = isNumeric(order.column) ? z.number() : z.string().transform(storable);
  return { name: `${order.descending ? '-' : '+'}${order.column.key}`, key: key.nullable() };
}

export function writeCursor({ name }: Ordering, { sortKey, position }: RowPosition): string {
  return Buffer.from(JSON.stringify([name, sortKey, position])).toString('base64url');
}

export function readCursor({ name, key }: Ordering, cursor: string): RowPosition {
  try {
    const parts: unknown = JSON.parse(Buffer.from(cursor, 'base64url').toString());
    const [, sortKey, position] = z.tuple([z.literal(name), key, z.number()]).parse(parts);
    return { sortKey, position };
  } catch {
    throw new InputError('"after" must be a cursor of these records, in this same order.');
  }
}
