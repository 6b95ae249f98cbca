import { z } from 'zod';
import type { Transaction } from '../../database/openDatabase.ts';
import type { TrainingRecordRow } from '../../database/rows.ts';
import { findRecords, type Rule } from '../../engine/extraction/index.ts';
import type { StoredPage } from '../pages/loadVersions.ts';

export const SPAN = z.object({ start: z.number(), end: z.number() });
const CELL = z.object({
  values: z.array(z.string()),
  spans: z.array(SPAN),
  confidence: z.number(),
  corrected: z.boolean(),
});
/** By the id of the slot. */
const CELLS = z.record(z.string(), CELL);

export interface FoundTrainingRecord extends Omit<TrainingRecordRow, 'cells' | 'ruleId'> {
  cells: Partial<z.infer<typeof CELLS>>;
}

export interface StoredTrainingRecord extends FoundTrainingRecord {
  ruleId: string;
}

export function readTrainingRecord(row: TrainingRecordRow): StoredTrainingRecord {
  return { ...row, cells: CELLS.parse(row.cells) };
}

/** The first so many of each of some rules, in one statement. */
export async function firstTrainingRecords(
  prisma: Transaction,
  wanted: readonly { ruleId: string; count: number }[],
): Promise<StoredTrainingRecord[][]> {
  const rows = await prisma.trainingRecord.findMany({
    where: {
      ruleId: { in: [...new Set(wanted.map(({ ruleId }) => ruleId))] },
      position: { lte: Math.max(...wanted.map(({ count }) => count)) },
    },
    orderBy: { position: 'asc' },
  });
  const records = rows.map(readTrainingRecord);
  return wanted.map(({ ruleId, count }) =>
    records.filter((record) => record.ruleId === ruleId && record.position <= count),
  );
}

/** The spreadsheet is what the rule itself finds in its pages. */
export function findTrainingRecords(rule: Rule, pages: StoredPage[]): FoundTrainingRecord[] {
  const corrected = new Set(
    rule.corrections.map(({ url, record, slotId }) => `${url} ${record.start} ${slotId}`),
  );
  const records = pages.flatMap((page) =>
    findRecords(rule, page, { slots: 'all' }).map(({ start, end, cells }) => {
      const entries = Object.entries(cells).map(([slotId, { value, spans, confidence }]) => [
        slotId,
        {
          values: [value ?? []].flat(),
          spans,
          confidence,
          corrected: corrected.has(`${page.url} ${start} ${slotId}`),
        },
      ]);
      return { versionId: page.versionId, start, end, cells: Object.fromEntries(entries) };
    }),
  );
  return records.map((record, index) => ({ ...record, position: index + 1 }));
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
