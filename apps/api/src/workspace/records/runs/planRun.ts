import type { Transaction } from '../../../database/openDatabase.ts';
import type { RuleRow } from '../../../database/rows.ts';
import { followingOf, type Following } from '../../../engine/datasets/followLinks.ts';
import type { Rule } from '../../../engine/extraction/index.ts';
import { InputError, LimitError } from '../../../engine/InputError.ts';
import { suggestKey } from '../../../engine/rows/suggestKey.ts';
import { typedColumnsOf, type TypedColumn } from '../../../engine/rows/typedColumns.ts';
import { joinSlotId } from '../../rules/slotIds.ts';
import { definitionOf, trainingVersionIds } from '../../rules/storedRules.ts';
import { readTrainingRecord, STORED_RECORDS } from '../../rules/trainingRecords.ts';
import type { RunColumn } from '../storage/RunColumn.ts';

/** A row of PostgreSQL holds 8 KB of short values. */
const MAX_COLUMNS = 300;

/** What a run of a rule would do now. */
export interface RunPlan {
  row: RuleRow;
  rule: Rule;
  columns: RunColumn[];
  keySlotIds: string[];
  following?: Following & { row: RuleRow };
}

export async function planRun(prisma: Transaction, row: RuleRow): Promise<RunPlan> {
  const rule = definitionOf(row);
  const own = typedColumnsOf(rule);
  if (own.length === 0) throw new InputError('The rule has nothing to extract. Tick or name a column first.');
  const following = await followedBy(prisma, row, own);
  const columns = [
    ...own.map((column) => ({ ...column, slotId: joinSlotId(row.id, column.slotId), linked: false })),
    ...(following?.detailColumns.map((column) => ({
      ...column,
      slotId: joinSlotId(following.row.id, column.slotId),
      linked: true,
    })) ?? []),
  ].map((column, index) => ({ ...column, index }));
  if (columns.length > MAX_COLUMNS) {
    throw new LimitError(
      `A run can have at most ${MAX_COLUMNS} columns. Untick some of the ${columns.length}.`,
    );
  }
  const keySlotIds = (await keyOf(prisma, row)).slotIds.map((id) => joinSlotId(row.id, id));
  return { row, rule, columns, keySlotIds, following };
}

/** The chosen key, for as long as its slots are extracted. Else the link that is followed, or the suggestion. */
export async function keyOf(
  prisma: Transaction,
  row: RuleRow,
): Promise<{ slotIds: string[]; suggested: boolean }> {
  const rule = definitionOf(row);
  const columns = typedColumnsOf(rule);
  const isExtracted = (id: string): boolean => columns.some(({ slotId }) => slotId === id);
  if (rule.keySlotIds?.every(isExtracted)) return { slotIds: rule.keySlotIds, suggested: false };
  if (row.linkSlotId && isExtracted(row.linkSlotId)) return { slotIds: [row.linkSlotId], suggested: true };

  const [versionId] = await trainingVersionIds(prisma, row.id);
  const stored = await prisma.trainingRecord.findMany({
    where: { ruleId: row.id, versionId },
    orderBy: { position: 'asc' },
    take: STORED_RECORDS,
  });
  const records = stored.map(readTrainingRecord);
  const slotIds = suggestKey(rule, ({ id }) => records.map(({ cells }) => cells[id]?.values.at(0) ?? ''));
  return { slotIds, suggested: true };
}

async function followedBy(
  prisma: Transaction,
  { detailRuleId, linkSlotId }: RuleRow,
  own: TypedColumn[],
): Promise<RunPlan['following']> {
  if (!detailRuleId) return undefined;
  const row = await prisma.rule.findUniqueOrThrow({ where: { id: detailRuleId } });
  if (row.status === 'DELETED') {
    throw new InputError(
      `The rule follows a link to “${row.name}”, which has been deleted. Stop following it.`,
    );
  }
  const following = followingOf(own, linkSlotId, definitionOf(row));
  if (following.linkColumn < 0) {
    throw new InputError(
      'The column of the link that the rule follows is not ticked. Tick it, or stop following it.',
    );
  }
  return { ...following, row };
}
