// Each run writes its records into a table of its own, with a column to sort by for each slot. So the planner knows
// each slot's values, indexes are built in one pass, and a run replaces the last by being pointed at.

import { Prisma } from '../../../database/generated/client.ts';
import type { Transaction } from '../../../database/openDatabase.ts';
import type { RunRow } from '../../../database/rows.ts';
import { UNFINISHED } from '../../jobs/jobs.ts';
import { isNumeric, type RunColumn } from './RunColumn.ts';

const { join, raw, sql } = Prisma;

const PREFIX = 'Records_';
/** Reading this many rows whole is as quick as using an index. */
const LARGEST_UNINDEXED = 5000;
/** A value with at least this confidence is not offered for review. */
export const MIN_SURE_CONFIDENCE = 0.8;
/** Downloads that began before a run was replaced have this long to end. */
const GRACE_MS = 10 * 60_000;

export function tableOf({ id }: Pick<RunRow, 'id'>): Prisma.Sql {
  return raw(`"${PREFIX}${id}"`);
}

export function keyColumnOf({ index }: RunColumn): Prisma.Sql {
  return raw(`s${index}`);
}

function keyTypeOf(column: RunColumn): Prisma.Sql {
  return raw(isNumeric(column) ? `float8${column.multiple ? '[]' : ''}` : 'text COLLATE "C"');
}

/** A list is sorted by its first item. */
export function sortKeyOf(column: RunColumn): Prisma.Sql {
  return isNumeric(column) && column.multiple ? sql`(${keyColumnOf(column)}[1])` : keyColumnOf(column);
}

export function valueOf({ index }: RunColumn): Prisma.Sql {
  return raw(`("values"->${index})`);
}

export function noteOf({ index }: RunColumn, part: 'flag' | 'currency'): Prisma.Sql {
  return raw(`(notes->${index}->>'${part}')`);
}

/** The columns that hold a record's cells, with their types. `storedCells.ts` says what is in them. */
export function cellColumnsOf(columns: RunColumn[]): { names: Prisma.Sql[]; definitions: Prisma.Sql } {
  const all = [
    ...columns.map((column) => [keyColumnOf(column), keyTypeOf(column)]),
    [sql`"values"`, sql`jsonb`],
    [sql`notes`, sql`jsonb`],
    [sql`search`, sql`text`],
  ];
  return { names: all.map(([name]) => name), definitions: join(all.map((parts) => join(parts, ' '))) };
}

export async function createRecordTable(
  prisma: Transaction,
  run: RunRow,
  columns: RunColumn[],
): Promise<void> {
  // Positions and stamps are whole numbers past 32 bits, which a float8 and JavaScript both hold exactly.
  // `thing` is last, so that the rows of release 0.1.0, which lack it, can be copied in.
  await prisma.$executeRaw`
    CREATE TABLE ${tableOf(run)} (
      position float8 NOT NULL, "addedAt" float8 NOT NULL, "changedAt" float8 NOT NULL,
      confidence float4 NOT NULL, id uuid NOT NULL, key uuid PRIMARY KEY,
      "pageId" uuid NOT NULL, "versionId" uuid NOT NULL, "linkedVersionId" uuid,
      "topicPageId" uuid NOT NULL, "isOwnPage" boolean NOT NULL, overridden boolean NOT NULL DEFAULT false,
      ${cellColumnsOf(columns).definitions}, url text NOT NULL, places text NOT NULL, "firstSeenAt" timestamptz(3),
      thing uuid
    )`;
  await prisma.$executeRaw`CREATE UNIQUE INDEX ON ${tableOf(run)} (thing) WHERE thing IS NOT NULL`;
}

/** The statements that make a filled table quick to read. Each is short, since the embedded database runs one at a time. */
export function indexingOf(run: RunRow, columns: RunColumn[], count: number): Prisma.Sql[] {
  const table = tableOf(run);
  const index = (keys: Prisma.Sql): Prisma.Sql => sql`CREATE INDEX ON ${table} ${keys}`;
  const always = [sql`CREATE UNIQUE INDEX ON ${table} (id)`, sql`CREATE UNIQUE INDEX ON ${table} (position)`];
  if (count <= LARGEST_UNINDEXED) return [...always, sql`ANALYZE ${table}`];
  const textLists = columns.filter((column) => column.multiple && !isNumeric(column));
  return [
    ...always,
    index(sql`("changedAt", position)`),
    index(sql`("topicPageId")`),
    index(sql`(confidence) WHERE confidence < ${raw(String(MIN_SURE_CONFIDENCE))}`),
    ...columns.map((column) => index(sql`(${sortKeyOf(column)}, position)`)),
    ...textLists.map((column) => index(sql`USING gin (${valueOf(column)} jsonb_path_ops)`)),
    sql`VACUUM (ANALYZE) ${table}`,
  ];
}

/** Drops the tables of runs that were given up, replaced a while ago, or deleted with their project. */
export async function sweepRecordTables(prisma: Transaction): Promise<void> {
  await prisma.$executeRaw`
    DELETE FROM "Run" WHERE "finishedAt" IS NULL
      AND NOT EXISTS (SELECT FROM "Job" WHERE id = "jobId" AND state::text = ANY (${UNFINISHED}))`;
  const unused = await prisma.$queryRaw<{ id: string }[]>`
    SELECT id FROM (
      SELECT substring(tablename FROM ${`^${PREFIX}([0-9a-f-]{36})$`}::text) AS id
      FROM pg_tables WHERE schemaname = current_schema()
    ) AS stored
    WHERE id IS NOT NULL AND NOT EXISTS (
      SELECT FROM "Run" WHERE id = stored.id::uuid
        AND ("replacedAt" IS NULL OR "replacedAt" > ${new Date(Date.now() - GRACE_MS)})
    )`;
  // One that a backup is reading is left for the next sweep.
  for (const run of unused) {
    await prisma.$executeRaw`DO $$ BEGIN
      LOCK ${tableOf(run)} NOWAIT; DROP TABLE ${tableOf(run)};
      EXCEPTION WHEN lock_not_available OR undefined_table THEN NULL; END $$`;
  }
}
