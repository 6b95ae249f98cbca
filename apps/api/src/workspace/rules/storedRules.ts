import type { Transaction } from '../../database/openDatabase.ts';
import type { RuleRow } from '../../database/rows.ts';
import { parseRule, type Rule } from '../../engine/extraction/index.ts';
import { goneRefusal } from '../changes/conflicts.ts';
import { Stale } from '../changes/Edit.ts';
import { storeTrainingRecords, type SpreadsheetTop } from './trainingRecords.ts';

const parsed = new WeakMap<RuleRow, Rule>();

/** A stored rule as the engine takes it. */
export function definitionOf(row: RuleRow): Rule {
  const rule = parsed.get(row) ?? { ...parseRule(JSON.parse(row.file)), name: row.name };
  parsed.set(row, rule);
  return rule;
}

/** Every edit of a rule relies on this, so that undoing its making never takes others' work with it. */
export function statusOf(ruleId: string): string {
  return `rule ${ruleId} status`;
}

export function trainingOf(ruleId: string, versionId: string): string {
  return `rule ${ruleId} training ${versionId}`;
}

/** A rule that may be edited or run. */
export async function openRule(prisma: Transaction, id: string): Promise<RuleRow> {
  const row = await prisma.rule.findUniqueOrThrow({ where: { id } });
  if (row.status === 'DELETED')
    throw await goneRefusal(prisma, row.projectId, statusOf(id), `deleted the rule “${row.name}”`);
  return row;
}

/** Replaces a rule, and its spreadsheet if one is given, provided that no one else has since `row` was read. */
export async function saveRule(
  transaction: Transaction,
  { id, revision }: RuleRow,
  { rule, records }: { rule: Rule; records?: SpreadsheetTop },
): Promise<void> {
  const { count } = await transaction.rule.updateMany({
    where: { id, revision, status: { not: 'DELETED' } },
    data: { file: JSON.stringify(rule), revision: revision + 1 },
  });
  if (count === 0) throw new Stale();
  if (records) await storeTrainingRecords(transaction, id, records);
}

export async function trainingVersionIds(prisma: Transaction, ruleId: string): Promise<string[]> {
  const pages = await prisma.trainingPage.findMany({ where: { ruleId }, orderBy: { position: 'asc' } });
  return pages.map(({ versionId }) => versionId);
}

export async function storeTrainingPages(
  transaction: Transaction,
  ruleId: string,
  versionIds: string[],
): Promise<void> {
  await transaction.trainingPage.deleteMany({ where: { ruleId } });
  await transaction.trainingPage.createMany({
    data: versionIds.map((versionId, position) => ({ ruleId, versionId, position })),
  });
}
