import type { Transaction } from '../../../database/openDatabase.ts';
import type { RunTable } from '../storage/Dataset.ts';
import { tableOf } from '../storage/recordTable.ts';
import { unpackCells, type StoredCells } from '../storage/storedCells.ts';
import { joinRecordId } from './ShownRecord.ts';

export const MAX_SET_ASIDE = 1000;

export interface SetAside {
  recordId: string;
  slotId: string;
  header: string;
  texts: string[];
  recordTexts: string[];
}

/** The overrides, in a run's columns, whose records it does not have. */
export async function setAsideOverrides(
  prisma: Transaction,
  { run, columns }: RunTable,
): Promise<SetAside[]> {
  const headers = new Map(columns.map(({ slotId, header }) => [slotId, header]));
  const rows = await prisma.$queryRaw<
    { recordId: string; slotId: string; texts: string[]; last: StoredCells | null }[]
  >`
    SELECT "recordId", "slotId", texts, (
      SELECT before FROM "RecordDifference" JOIN "Run" run ON run.id = "runId"
      WHERE "recordId" = override."recordId" AND kind = 'REMOVED' ORDER BY number DESC LIMIT 1
    ) AS last
    FROM "RecordOverride" override
    WHERE "ruleId" = ${run.ruleId}::uuid AND "slotId" = ANY (${[...headers.keys()]}::text[])
      AND NOT EXISTS (SELECT FROM ${tableOf(run)} WHERE id = "recordId")
    ORDER BY "recordId", "slotId" LIMIT ${MAX_SET_ASIDE}`;
  return rows.map(({ recordId, slotId, texts, last }) => ({
    recordId: joinRecordId(run.ruleId, recordId),
    slotId,
    header: headers.get(slotId) ?? '',
    texts,
    recordTexts: last ? unpackCells(last).flatMap(({ text }) => text ?? []) : [],
  }));
}
