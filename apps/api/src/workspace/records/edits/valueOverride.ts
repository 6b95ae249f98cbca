import { z } from 'zod';
import type { Transaction } from '../../../database/openDatabase.ts';
import { storable } from '../../../database/storable.ts';
import { collapseWhitespace } from '../../../engine/html/index.ts';
import { InputError, LimitError } from '../../../engine/InputError.ts';
import type { Edit } from '../../changes/Edit.ts';
import type { Actor } from '../../node/Workspace.ts';
import { Refusal } from '../../Refusal.ts';
import { definitionOf, openRule, statusOf } from '../../rules/storedRules.ts';
import { findColumn } from '../query/findColumn.ts';
import { findRecord } from '../query/readRecords.ts';
import { splitRecordId, type ShownRecord } from '../query/ShownRecord.ts';
import { amend } from '../storage/amend.ts';
import { applyOverrides, readTyped } from '../storage/applyOverrides.ts';
import { tableOf } from '../storage/recordTable.ts';

const LONGEST_VALUE = 20_000;

const STATE = z.object({
  ruleId: z.string(),
  recordId: z.string(),
  slotId: z.string(),
  /** Null goes back to what the rule reads. */
  texts: z.array(z.string()).nullable(),
});

type State = z.infer<typeof STATE>;

/** Puts a value that a person typed in place of the one that is read, in this run and all later ones. */
export const valueOverride: Edit<State> = {
  name: 'valueOverride',
  state: STATE,
  session: ({ ruleId }) => ruleId,
  leavesDocument: true,
  subjects: ({ recordId, slotId }) => [`record ${recordId} ${slotId}`],
  describe: ({ texts }) => ({
    type: 'ValueOverridden',
    description: texts ? 'overrode a value in a record' : 'put back the site’s value in a record',
  }),
  prepare:
    ({ projectId }, after) =>
    async (transaction) => {
      const { ruleId, slotId, texts } = after;
      const { locale } = definitionOf(await openRule(transaction, ruleId));
      const key = { ruleId, recordId: splitRecordId(after.recordId).rowId, slotId };
      const was = await transaction.recordOverride.findFirst({ where: key });
      await transaction.recordOverride.deleteMany({ where: key });
      if (texts) await transaction.recordOverride.create({ data: { ...key, texts } });
      const record = await findRecord(transaction, projectId, after.recordId);
      if (record) await rewrite(transaction, record, locale);
      return { before: { ...after, texts: was?.texts ?? null }, after, reliesOn: [statusOf(ruleId)] };
    },
};

async function rewrite(transaction: Transaction, record: ShownRecord, locale: string | null): Promise<void> {
  const { run, row } = record;
  await applyOverrides(transaction, record, { locale, recordId: row.id });
  const stamp = await amend(transaction, run);
  await transaction.$executeRaw`UPDATE ${tableOf(run)} SET "changedAt" = ${stamp}::float8 WHERE id = ${row.id}::uuid`;
}

/** What was typed as the state of an edit. A text that its slot's type would flag is refused. */
export async function checkOverride(
  { workspace: { prisma }, projectId }: Actor,
  { recordId, slot, texts: typed }: { recordId: string; slot: string; texts: string[] | null },
): Promise<State> {
  const record = await findRecord(prisma, projectId, recordId);
  if (!record) {
    const { ruleId, rowId } = splitRecordId(recordId);
    const setAside = typed ? [] : await prisma.recordOverride.findMany({ where: { ruleId, slotId: slot } });
    if (setAside.some((one) => one.recordId === rowId))
      return { ruleId, recordId, slotId: slot, texts: null };
    throw new Refusal('NOT_FOUND', 'The rule no longer finds this record.');
  }
  const { ruleId } = record.run;
  const column = findColumn(record.columns, slot);
  const texts = typed?.map((text) => collapseWhitespace(storable(text))).filter(Boolean) ?? null;
  if (texts) {
    if (texts.join().length > LONGEST_VALUE) {
      throw new LimitError(`A value can have at most ${LONGEST_VALUE.toLocaleString('en')} characters.`);
    }
    if (texts.length > 1 && !column.multiple)
      throw new InputError(`"${column.header}" holds one value, not a list.`);
    const { flag } = readTyped(texts, column, definitionOf(await openRule(prisma, ruleId)).locale);
    if (flag) throw new InputError(flag);
  }
  return { ruleId, recordId, slotId: column.slotId, texts };
}
