import { Prisma } from '../../../database/generated/client.ts';
import type { Transaction } from '../../../database/openDatabase.ts';
import { groupBy } from '../../../engine/collections.ts';
import type { RunTable } from '../storage/Dataset.ts';
import { textIn } from '../storage/insertRecords.ts';
import { tableOf } from '../storage/recordTable.ts';
import { stampOf } from '../storage/stamps.ts';
import { heirOf, type Namesake } from './heirOf.ts';
import type { OpenRun } from './OpenRun.ts';

const { raw, sql } = Prisma;

interface Row extends Namesake {
  id: string;
  key: string;
  /** The same for records that the key, or with none the page, does not tell apart. */
  kin: string;
  isNew: boolean;
}

/**
 * A record that shares its key, and has changed or gone, could leave its id and so its overrides to another. Each such
 * id goes to the one row that is plainly the same record, or else to none: its overrides are then set aside.
 */
export async function keepOverridesInPlace(prisma: Transaction, open: OpenRun): Promise<void> {
  const { run, before } = open;
  if (before?.run.keySince !== run.keySince) return;
  const overrides = await prisma.recordOverride.findMany({ where: { ruleId: run.ruleId } });
  const marked = new Set(overrides.map(({ recordId }) => recordId));
  if (marked.size === 0) return;

  const heirs: { id: string; key: string | null }[] = [];
  for (const rows of groupBy(await kinOf(prisma, before, open, [...marked]), ({ kin }) => kin)) {
    const [olds, news] = [rows.filter(({ isNew }) => !isNew), rows.filter(({ isNew }) => isNew)];
    if (olds.length === 1 && news.length <= 1) continue;
    const textsOf = new Map(olds.map(({ id, texts }) => [id, JSON.stringify(texts)]));
    const kept = new Set(
      news.filter(({ id, texts }) => textsOf.get(id) === JSON.stringify(texts)).map(({ id }) => id),
    );
    const [missed, free] = [olds, news].map((some) => some.filter(({ id }) => !kept.has(id)));
    for (const old of missed.filter(({ id }) => marked.has(id)))
      heirs.push({ id: old.id, key: heirOf(old, missed, free)?.key ?? null });
  }
  if (heirs.length === 0) return;

  const [table, stamp] = [tableOf(run), stampOf(run)];
  const given = sql`json_to_recordset(${JSON.stringify(heirs)}::json) AS heir (id uuid, key uuid)`;
  await prisma.$executeRaw`
    UPDATE ${table} record SET id = gen_random_uuid(), "addedAt" = ${stamp}::float8, "changedAt" = ${stamp}::float8,
      "firstSeenAt" = (SELECT "createdAt" FROM "PageVersion" WHERE id = "versionId")
    FROM ${given} WHERE record.id = heir.id`;
  await prisma.$executeRaw`
    UPDATE ${table} record
    SET id = old.id, "addedAt" = old."addedAt", "changedAt" = ${stamp}::float8, "firstSeenAt" = old."firstSeenAt"
    FROM ${given} JOIN ${tableOf(before.run)} old USING (id) WHERE record.key = heir.key`;
  // Its key now belongs to another record, which must not claim it.
  await prisma.recordOverride.updateMany({
    where: { ruleId: run.ruleId, recordId: { in: heirs.flatMap(({ id, key }) => (key ? [] : id)) } },
    data: { recordKey: null },
  });
}

/** The rows of both runs that are akin to these records of the earlier one. */
function kinOf(prisma: Transaction, before: RunTable, after: RunTable, ids: string[]): Promise<Row[]> {
  const slotIds = after.columns
    .map(({ slotId }) => slotId)
    .filter((id) => before.columns.some(({ slotId }) => slotId === id));
  const rowsOf = ({ run, columns }: RunTable): Prisma.Sql => {
    const textsIn = (some: string[]): string =>
      `to_jsonb(ARRAY[${some.flatMap((id) => columns.filter(({ slotId }) => slotId === id)).map((column) => `${textIn('record', column)}::text`)}]::text[])`;
    const kin = run.keySlotIds.length > 0 ? textsIn(run.keySlotIds) : '"pageId"';
    return sql`
      SELECT id, key, "pageId", ${raw(kin)}::text AS kin, ${raw(textsIn(slotIds))} AS texts,
        ${run === after.run}::boolean AS "isNew"
      FROM ${tableOf(run)} record`;
  };
  return prisma.$queryRaw`
    SELECT * FROM (${rowsOf(before)} UNION ALL ${rowsOf(after)}) AS both_runs
    WHERE kin IN (SELECT kin FROM (${rowsOf(before)}) AS old WHERE id = ANY (${ids}::uuid[]))`;
}
