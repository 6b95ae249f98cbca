import { join } from 'node:path';
import { columnsOf, type Rule } from '../../engine/extraction/index.ts';
import { InputError } from '../../engine/InputError.ts';
import { columnsAfter } from '../../engine/rows/join.ts';
import { typedColumnsOf } from '../../engine/rows/typedColumns.ts';
import { readRule } from '../input/readRule.ts';
import { earlierRows } from '../output/earlierRows.ts';
import type { DatasetRules } from './datasetTable.ts';
import { INDEX } from './HarvestFolder.ts';
import type { SavedDataset } from './HarvestIndex.ts';

/** Reads a dataset's rules from its folder, as they are now: someone may have edited or repaired them. */
export async function savedRules(folder: string, saved: SavedDataset): Promise<DatasetRules> {
  const rule = await readRule(join(folder, saved.rule));
  if (!saved.details) return { source: { rule }, details: null };

  const { link } = saved.details;
  const linkSlotId = columnsOf(rule).find(({ header }) => header === link)?.slotId;
  if (!linkSlotId) {
    throw new InputError(
      `${join(folder, saved.rule)} has no column "${link}" to follow. Name the column of links as "link" in ${INDEX}.`,
    );
  }
  const detailRule = await readRule(join(folder, saved.details.rule));
  const repeatedSlotIds =
    saved.details.repeatedSlotIds ?? (await slotsNotIn(join(folder, saved.table), rule, detailRule));
  return { source: { rule }, details: { rule: detailRule, linkSlotId, repeatedSlotIds } };
}

/** The slots of the linked pages that a joined table left out. */
async function slotsNotIn(table: string, list: Rule, detail: Rule): Promise<string[]> {
  const row = (await earlierRows(table, '_url')).at(0);
  if (!row) {
    throw new InputError(
      `${table} has no rows, and only they show which columns a harvest by Siteloom 0.1.0 had. Put the table back, or harvest again.`,
    );
  }
  const columns = columnsAfter(typedColumnsOf(list), typedColumnsOf(detail));
  return columns.filter(({ header }) => !Object.hasOwn(row, header)).map(({ slotId }) => slotId);
}
