import { Prisma } from '../../../database/generated/client.ts';
import type { Transaction } from '../../../database/openDatabase.ts';
import { sameTexts, textIn } from '../storage/insertRecords.ts';
import { tableOf } from '../storage/recordTable.ts';
import type { RunColumn } from '../storage/RunColumn.ts';
import { stampOf } from '../storage/stamps.ts';
import type { OpenRun } from './OpenRun.ts';

/**
 * Records that share a key are told apart by their order, so a new one can push the others onto each other's ids. This
 * gives each id back to the row that has the same texts as before, and a new id to any row that is left with a taken one.
 */
export async function keepIdentities(prisma: Transaction, open: OpenRun): Promise<void> {
  const { run, columns, before } = open;
  if (!before) return;
  const [table, earlier, stamp] = [tableOf(run), tableOf(before.run), stampOf(run)];
  const shared = columns.flatMap((column) => {
    const was = before.columns.find(({ slotId }) => slotId === column.slotId);
    return was ? [{ column, was }] : [];
  });
  const textsOf = (row: string, own: RunColumn[]): Prisma.Sql => {
    const page = run.keySlotIds.length > 0 ? "''" : `${row}."pageId"::text`;
    return Prisma.raw(`md5(ARRAY[${[page, ...own.map((column) => `${textIn(row, column)}::text`)]}]::text)`);
  };
  const isKept = Prisma.sql`new.id = old.id AND ${sameTexts(before, open)}`;
  const [now, then] = [
    textsOf(
      'new',
      shared.map(({ column }) => column),
    ),
    textsOf(
      'old',
      shared.map(({ was }) => was),
    ),
  ];
  await prisma.$executeRaw`
    WITH strayed AS (
      SELECT key, ${now} AS texts, row_number() OVER (PARTITION BY ${now} ORDER BY position) AS turn
      FROM ${table} new WHERE NOT EXISTS (SELECT FROM ${earlier} old WHERE ${isKept})
    ), missed AS (
      SELECT id, "addedAt", "changedAt", "firstSeenAt",
        ${then} AS texts, row_number() OVER (PARTITION BY ${then} ORDER BY position) AS turn
      FROM ${earlier} old WHERE NOT EXISTS (SELECT FROM ${table} new WHERE ${isKept})
    )
    UPDATE ${table} record SET id = missed.id, "addedAt" = missed."addedAt", "changedAt" = missed."changedAt",
      "firstSeenAt" = missed."firstSeenAt"
    FROM strayed JOIN missed USING (texts, turn) WHERE record.key = strayed.key`;
  await prisma.$executeRaw`
    UPDATE ${table} SET id = gen_random_uuid(), "addedAt" = ${stamp}::float8, "changedAt" = ${stamp}::float8,
      "firstSeenAt" = (SELECT "createdAt" FROM "PageVersion" WHERE id = "versionId")
    WHERE key IN (
      SELECT key FROM (
        SELECT key, row_number() OVER (PARTITION BY id ORDER BY "changedAt", "addedAt", position) AS turn FROM ${table}
      ) AS ranked WHERE turn > 1
    )`;
}
