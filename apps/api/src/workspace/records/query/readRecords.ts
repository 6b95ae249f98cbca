import { z } from 'zod';
import { Prisma } from '../../../database/generated/client.ts';
import type { Transaction } from '../../../database/openDatabase.ts';
import { InputError } from '../../../engine/InputError.ts';
import { sizeOf, type PagingArgs } from '../../graphql/paging.ts';
import { openDataset } from '../storage/Dataset.ts';
import { orderingOf, readCursor, writeCursor } from './cursors.ts';
import { readRows, skipRows, WHOLE } from './readRows.ts';
import { narrowed, select, type Selection } from './Selection.ts';
import { showRecords, splitRecordId, type ShownRecord } from './ShownRecord.ts';

export interface RecordSlice {
  records: ShownRecord[];
  hasNextPage: boolean;
}

export const NO_RECORDS: RecordSlice = { records: [], hasNextPage: false };

export async function readRecords(
  selection: Selection,
  { first, after: cursor, skip }: PagingArgs & { skip?: number | null },
): Promise<RecordSlice> {
  const size = sizeOf(first);
  if (skip && skip < 0) throw new InputError('"skip" cannot be negative.');
  const ordering = orderingOf(selection);
  const start = cursor ? readCursor(ordering, cursor) : undefined;
  const after = skip ? await skipRows(selection, skip, start) : start;
  if (skip && !after) return NO_RECORDS;
  const rows = await readRows(selection, WHOLE, { take: size + 1, after });
  return {
    records: showRecords(selection, rows.slice(0, size), (row) => writeCursor(ordering, row)),
    hasNextPage: rows.length > size,
  };
}

/** Undefined if the rule's last run does not have it. */
export async function findRecord(
  prisma: Transaction,
  projectId: string,
  id: string,
): Promise<ShownRecord | undefined> {
  const { ruleId, rowId } = splitRecordId(id);
  const dataset = await openDataset(prisma, { id: ruleId, projectId });
  if (!dataset || !z.guid().safeParse(rowId).success) return undefined;
  const selection = narrowed(await select(prisma, dataset, {}), Prisma.sql`id = ${rowId}::uuid`);
  return (await readRecords(selection, { first: 1 })).records.at(0);
}
