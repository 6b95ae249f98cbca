import { Prisma } from '../../../database/generated/client.ts';
import type { Transaction } from '../../../database/openDatabase.ts';
import type { RunTable } from './Dataset.ts';
import { cellColumnsOf, tableOf } from './recordTable.ts';
import type { RunColumn } from './RunColumn.ts';

const { empty, join, raw, sql } = Prisma;

/** A cell's text as the site gave it, whatever override lies over it. */
export function textIn(row: string, { index }: RunColumn): string {
  return `coalesce(${row}.notes->${index}->'text', ${row}."values"->${index})`;
}

/** Whether the rows called `old` and `new` have the same text from the site, in the columns that both runs have. */
export function sameTexts(before: RunTable, after: RunTable): Prisma.Sql {
  const equalities = after.columns.flatMap((column) => {
    const was = before.columns.find(({ slotId }) => slotId === column.slotId);
    return was ? `${textIn('old', was)} = ${textIn('new', column)}` : [];
  });
  return raw(`(${['true', ...equalities].join(' AND ')})`);
}

/**
 * Adds the rows that `recordPacker` made. Each takes over the id and the stamps that it had in the run before, if any.
 * No record is lost to a key that does not tell it apart: a repeat is known by its page and its turn there as well.
 * With `distinct`, a thing that the table has already is left out. Answers with how many rows were added.
 */
export function insertRecords(
  prisma: Transaction,
  table: RunTable,
  rows: string,
  { stamp, before, distinct }: { stamp: number; before?: RunTable; distinct?: boolean },
): Promise<number> {
  const { names, definitions } = cellColumnsOf(table.columns);
  const copied = [
    ...[
      'position',
      'key',
      'pageId',
      'versionId',
      'linkedVersionId',
      'topicPageId',
      'isOwnPage',
      'confidence',
      'url',
      'places',
      ...(distinct ? ['thing'] : []),
    ].map((name) => raw(`"${name}"`)),
    ...names,
  ];
  const now = sql`${stamp}::float8`;
  const seenAt = sql`(SELECT "createdAt" FROM "PageVersion" WHERE id = new."versionId")`;
  const history = before
    ? sql`coalesce(old.id, new.key), coalesce(old."addedAt", ${now}),
        CASE WHEN ${isUnchanged(before, table)} THEN old."changedAt" ELSE ${now} END,
        coalesce(old."firstSeenAt", ${seenAt})`
    : sql`new.key, ${now}, ${now}, ${seenAt}`;
  // Subqueries with a limit, not joins: the planner cannot tell how few rows a batch has, and would read whole tables.
  const old = before
    ? sql`LEFT JOIN LATERAL (SELECT * FROM ${tableOf(before.run)} old WHERE ${isSameThing(before, table)} LIMIT 1) old ON true`
    : empty;
  return prisma.$executeRaw`
    INSERT INTO ${tableOf(table.run)} (id, "addedAt", "changedAt", "firstSeenAt", ${join(copied)})
    SELECT ${history}, ${join(copied.map((name) => sql`new.${name}`))}
    FROM (
      SELECT *, CASE WHEN repeated OR (SELECT true FROM ${tableOf(table.run)} WHERE key = "ownKey" LIMIT 1)
        THEN md5(concat("ownKey", "pageId", turn))::uuid ELSE "ownKey" END AS key
      FROM jsonb_to_recordset(${rows}::jsonb) AS found (
        position float8, "ownKey" uuid, repeated boolean, turn int, "pageId" uuid, "versionId" uuid,
        "linkedVersionId" uuid, "topicPageId" uuid, "isOwnPage" boolean, confidence float4, url text, places text, thing uuid, ${definitions})
      OFFSET 0
    ) AS new ${old}
    ${distinct ? sql`ORDER BY new.position ON CONFLICT (thing) WHERE thing IS NOT NULL DO NOTHING` : empty}`;
}

/** When the key has just been changed, the old rows do not have the new one, and are known by their place. */
function isSameThing(before: RunTable, after: RunTable): Prisma.Sql {
  if (before.run.keySince === after.run.keySince) return sql`old.key = new.key`;
  const samePlace = sql`old."versionId" = new."versionId" AND old.places::jsonb->0 = new.places::jsonb->0`;
  return sql`old.position = new.position AND (${samePlace} OR ${sameTexts(before, after)})`;
}

/** A new type or locale changes a record's values, though the site has not. */
function isUnchanged(before: RunTable, after: RunTable): Prisma.Sql {
  const shapeOf = ({ columns }: RunTable): string =>
    JSON.stringify(columns.map(({ key, type }) => [key, type]));
  if (shapeOf(before) !== shapeOf(after)) return sql`false`;
  return sql`${sameTexts(before, after)} AND (old.overridden OR old."values" = new."values")`;
}
