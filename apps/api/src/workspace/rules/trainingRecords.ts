import { z } from 'zod';
import type { Transaction } from '../../database/openDatabase.ts';
import type { TrainingRecordRow } from '../../database/rows.ts';
import { storableJson } from '../../database/storable.ts';
import { findRecords, type Rule } from '../../engine/extraction/index.ts';
import type { StoredPage } from '../pages/loadVersions.ts';

const SPAN = z.object({ start: z.number(), end: z.number() });
/** By the id of the slot. A record has no cell for a slot that it lacks. */
const CELLS = z.record(z.string(), z.object({ values: z.array(z.string()), spans: z.array(SPAN) }));

export interface TrainingRecord extends Omit<TrainingRecordRow, 'cells'> {
  cells: Partial<z.infer<typeof CELLS>>;
}

export function readTrainingRecord(row: TrainingRecordRow): TrainingRecord {
  return { ...row, cells: CELLS.parse(row.cells) };
}

/** The spreadsheet is what the rule itself finds in its training pages. As JSON, for `storeTrainingRecords`. */
export function findTrainingRecords(rule: Rule, pages: StoredPage[]): string {
  const records = pages.flatMap((page) =>
    findRecords(rule, page, { slots: 'all' }).map(({ start, end, cells }) => {
      const filled = Object.entries(cells)
        .map(([slotId, { value, spans }]) => [slotId, { values: [value ?? []].flat(), spans }] as const)
        .filter(([, { values }]) => values.length > 0);
      return { versionId: page.versionId, start, end, cells: Object.fromEntries(filled) };
    }),
  );
  return storableJson(records.map((record, index) => ({ ...record, position: index + 1 })));
}

export async function storeTrainingRecords(
  transaction: Transaction,
  ruleId: string,
  records: string,
): Promise<void> {
  await transaction.trainingRecord.deleteMany({ where: { ruleId } });
  await transaction.$executeRaw`
    INSERT INTO "TrainingRecord" ("ruleId", position, "versionId", start, "end", cells)
    SELECT ${ruleId}::uuid, * FROM jsonb_to_recordset(${records}::jsonb)
      AS record (position int, "versionId" uuid, start int, "end" int, cells jsonb)`;
}
