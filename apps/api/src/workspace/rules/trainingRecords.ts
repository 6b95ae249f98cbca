// A rule's spreadsheet is what it finds in its training pages. Its first rows are stored, and the rest are found on demand.

import { z } from 'zod';
import type { Transaction } from '../../database/openDatabase.ts';
import type { TrainingRecordRow } from '../../database/rows.ts';
import { eachFoundRecord, type FoundRecord, type Rule } from '../../engine/extraction/index.ts';
import type { StoredPage } from '../pages/loadVersions.ts';

/** More than a screen shows, and enough to see whether a slot tells records apart. */
export const STORED_RECORDS = 200;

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

/** Some stored records of each of some rules, in one statement. */
export async function storedTrainingRecords(
  prisma: Transaction,
  wanted: readonly { ruleId: string; after: number; take: number }[],
): Promise<StoredTrainingRecord[][]> {
  const rows = await prisma.trainingRecord.findMany({
    where: {
      ruleId: { in: [...new Set(wanted.map(({ ruleId }) => ruleId))] },
      position: {
        gt: Math.min(...wanted.map(({ after }) => after)),
        lte: Math.max(...wanted.map(({ after, take }) => after + take)),
      },
    },
    orderBy: { position: 'asc' },
  });
  const records = rows.map(readTrainingRecord);
  return wanted.map(({ ruleId, after, take }) =>
    records.filter((record) => record.ruleId === ruleId && record.position > after).slice(0, take),
  );
}

/** What is stored of a spreadsheet. */
export interface SpreadsheetTop {
  /** The first records, as JSON. */
  first: string;
  /** How many come after them. */
  further: number;
}

export interface Rows {
  after?: number;
  take: number;
  /** Whether to go on to the end, in order to count. */
  counts?: boolean;
}

export interface FoundRows {
  records: FoundTrainingRecord[];
  /** How many records were met. */
  count: number;
}

export function findTrainingRecords(
  rule: Rule,
  pages: StoredPage[],
  { after = 0, take, counts }: Rows,
): FoundRows {
  const records: FoundTrainingRecord[] = [];
  let count = 0;
  for (const page of pages) {
    for (const read of eachFoundRecord(rule, page, { slots: 'all' })) {
      if (++count > after && records.length < take)
        records.push({ ...trainingRecordOf(read(), rule, page), position: count });
      if (records.length === take && !counts) return { records, count };
    }
  }
  return { records, count };
}

function trainingRecordOf(
  { start, end, cells }: FoundRecord,
  { corrections }: Rule,
  { url, versionId }: StoredPage,
): Omit<FoundTrainingRecord, 'position'> {
  const own = corrections.filter((correction) => correction.url === url && correction.record.start === start);
  const entries = Object.entries(cells).map(([id, { value, spans, confidence }]) => [
    id,
    { values: [value ?? []].flat(), spans, confidence, corrected: own.some(({ slotId }) => slotId === id) },
  ]);
  return { versionId, start, end, cells: Object.fromEntries(entries) };
}

export async function storeTrainingRecords(
  transaction: Transaction,
  ruleId: string,
  { first, further }: SpreadsheetTop,
): Promise<void> {
  await transaction.trainingRecord.deleteMany({ where: { ruleId } });
  await transaction.$executeRaw`
    WITH counted AS (
      UPDATE "Rule" SET "furtherRecords" = ${further}::int WHERE id = ${ruleId}::uuid
    )
    INSERT INTO "TrainingRecord" ("ruleId", position, "versionId", start, "end", cells)
    SELECT ${ruleId}::uuid, * FROM jsonb_to_recordset(${first}::jsonb)
      AS record (position int, "versionId" uuid, start int, "end" int, cells jsonb)`;
}
