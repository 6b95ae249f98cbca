import type { Transaction } from '../../database/openDatabase.ts';
import type { RuleRow } from '../../database/rows.ts';
import { cached } from '../../engine/collections.ts';
import type { Workspace } from '../node/Workspace.ts';
import { loadVersions } from '../pages/loadVersions.ts';
import { loadTrainingRecords } from './ruleLoaders.ts';
import { rowsTask } from './ruleTasks.ts';
import { definitionOf, trainingVersionIds } from './storedRules.ts';
import { STORED_RECORDS, type FoundTrainingRecord, type Rows } from './trainingRecords.ts';

/** The slots of one query share their rule's row, and ask for the same records. */
const found = new WeakMap<RuleRow, Map<string, Promise<FoundTrainingRecord[]>>>();

/** Some rows of a rule's spreadsheet: from the database if it has them all, and otherwise from the training pages. */
export function readSpreadsheet(
  workspace: Workspace,
  row: RuleRow,
  { after = 0, take }: Rows,
): Promise<FoundTrainingRecord[]> {
  if (row.furtherRecords === 0 || after + take <= STORED_RECORDS)
    return loadTrainingRecords(workspace, { ruleId: row.id, after, take });
  return cached(
    cached(found, row, () => new Map()),
    `${after} ${take}`,
    () => findRows(workspace, row, { after, take }),
  );
}

export async function countSpreadsheet(prisma: Transaction, row: RuleRow): Promise<number> {
  return (await prisma.trainingRecord.count({ where: { ruleId: row.id } })) + row.furtherRecords;
}

async function findRows(
  { prisma, engine }: Workspace,
  row: RuleRow,
  rows: Rows,
): Promise<FoundTrainingRecord[]> {
  const pages = await loadVersions(prisma, await trainingVersionIds(prisma, row.id));
  return (await engine.run(rowsTask, { rule: definitionOf(row), pages, ...rows })).records;
}
