import { Prisma } from '../../../database/generated/client.ts';
import type { Transaction } from '../../../database/openDatabase.ts';
import { readCell } from '../../../engine/rows/readCell.ts';
import type { TypedCell } from '../../../engine/rows/TypedCell.ts';
import type { RunTable } from './Dataset.ts';
import { cellColumnsOf, tableOf } from './recordTable.ts';
import type { RunColumn } from './RunColumn.ts';
import { packCells, rowsAsJson, unpackCells, type StoredCell, type StoredCells } from './storedCells.ts';

/** What a person typed, as the column's type. It is on no page, so only the rule's locale counts. */
export function readTyped(texts: string[], { type, multiple }: RunColumn, locale: string | null): TypedCell {
  return readCell(multiple ? texts : (texts.at(0) ?? null), type, { locale, baseUrl: '' });
}

/** Makes the rows agree with the overrides that stand: those of one record, or else of all that have any. */
export async function applyOverrides(
  transaction: Transaction,
  { run, columns }: RunTable,
  { locale, recordId }: { locale: string | null; recordId?: string },
): Promise<void> {
  const overrides = await transaction.recordOverride.findMany({
    where: { ruleId: run.ruleId, recordId },
  });
  const ids = recordId ? [recordId] : overrides.map((override) => override.recordId);
  if (ids.length === 0) return;
  const textsOf = new Map(overrides.map((one) => [`${one.recordId} ${one.slotId}`, one.texts]));
  const rows = await transaction.$queryRaw<(StoredCells & { id: string })[]>`
    SELECT id, "values", notes FROM ${tableOf(run)} WHERE id = ANY (${ids}::uuid[])`;

  const rewritten = rows.map((row) => {
    const cells = unpackCells(row).map(({ text, found, ...shown }, index): StoredCell => {
      const texts = textsOf.get(`${row.id} ${columns[index].slotId}`);
      const read = found ?? shown;
      if (!texts) return { ...read, text };
      const typed = readTyped(texts, columns[index], locale);
      // An amount that is typed bare is in the currency of the one that it replaces.
      const currency = typed.currency ?? (typed.value === null ? undefined : read.currency);
      return { ...typed, ...(currency && { currency }), text, typedText: typed.text, found: read };
    });
    return { id: row.id, overridden: cells.some(({ found }) => found), ...packCells(cells, columns) };
  });
  const { names, definitions } = cellColumnsOf(columns);
  await transaction.$executeRaw`
    UPDATE ${tableOf(run)} record
    SET overridden = new.overridden, ${Prisma.join(names.map((name) => Prisma.sql`${name} = new.${name}`))}
    FROM jsonb_to_recordset(${rowsAsJson(rewritten)}::jsonb) AS new (id uuid, overridden boolean, ${definitions})
    WHERE record.id = new.id`;
  await transaction.$executeRaw`
    UPDATE "RecordOverride" SET "recordKey" = record.key FROM ${tableOf(run)} record
    WHERE "ruleId" = ${run.ruleId}::uuid AND "recordId" = record.id AND record.id = ANY (${ids}::uuid[])`;
}

/** A record with overrides that the run before did not find takes its id again, and them with it. */
export async function reclaimIds(prisma: Transaction, { run }: RunTable): Promise<void> {
  await prisma.$executeRaw`
    UPDATE ${tableOf(run)} SET id = "recordId" FROM "RecordOverride"
    WHERE "ruleId" = ${run.ruleId}::uuid AND key = "recordKey" AND "recordId" NOT IN (SELECT id FROM ${tableOf(run)})
      AND id NOT IN (SELECT "recordId" FROM "RecordOverride" WHERE "ruleId" = ${run.ruleId}::uuid)`;
}
