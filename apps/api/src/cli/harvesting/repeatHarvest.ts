import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { counted } from '../../engine/counted.ts';
import { InputError } from '../../engine/InputError.ts';
import { Inputs } from '../input/Inputs.ts';
import type { Reporter } from '../output/Reporter.ts';
import { fillFolder, formatOf, type FillFlags, type PlannedDataset } from './fillFolder.ts';
import { HarvestFolder, INDEX } from './HarvestFolder.ts';
import { readIndex, type SavedDataset } from './HarvestIndex.ts';
import { savedRules } from './savedRules.ts';
import { settingsOf, withSettings } from './savedSettings.ts';
import type { SpooledTable } from './spoolTable.ts';

/** A column that this share of so many rows had is one that the site always gives. */
const USUAL_FILL = 0.9;
const MIN_ROWS = 5;
/** These come and go, or only follow another column. */
const PASSING_COLUMN = /^_|^old_price|_(text|currency)$/;

/** Repeats the harvest in a folder with its saved rules. `typed` has only the options that were given. */
export async function repeatHarvest(
  path: string,
  typed: { inputs: string[]; flags: FillFlags },
  reporter: Reporter,
): Promise<void> {
  const index = join(path, INDEX);
  if (!existsSync(index))
    throw new InputError(`${path} holds no harvest. Make one with "siteloom harvest INPUT --out ${path}".`);
  const { settings: saved, datasets, tree = 'tree.jsonl' } = readIndex(index);
  if (datasets.length === 0) throw new InputError(`The harvest in ${path} has no dataset to repeat.`);
  const { inputs: paths, flags } = withSettings(path, saved, typed);
  const inputs = new Inputs(paths, flags, reporter);
  const folder = new HarvestFolder(path, inputs.paths);
  for (const name of [tree, ...datasets.map(({ table }) => table)]) formatOf(name);

  const planned: PlannedDataset[] = [];
  for (const dataset of datasets) {
    const rules = await savedRules(path, dataset);
    const details = dataset.details && {
      ...dataset.details,
      repeatedSlotIds: rules.details?.repeatedSlotIds,
    };
    planned.push({
      ...rules,
      entry: { ...dataset, details },
      judge(table) {
        const loss = lossIn(table, dataset);
        if (loss)
          reporter.doubt(
            join(path, dataset.table),
            `${loss} If the layout has changed, try "siteloom repair".`,
          );
      },
    });
  }
  const settings = saved ?? settingsOf(path, paths, flags);
  await fillFolder(folder, { settings, tree, datasetsOf: () => planned }, { inputs, flags, reporter });
}

function lossIn({ count, filled }: SpooledTable, before: SavedDataset): string | undefined {
  if (count === 0)
    return before.rows > 0 ? `It had ${counted(before.rows, 'row')}, and would have none.` : undefined;
  if (before.rows < MIN_ROWS) return undefined;
  const emptied = Object.keys(filled).filter(
    (header) =>
      !PASSING_COLUMN.test(header) &&
      before.filled[header] >= USUAL_FILL * before.rows &&
      filled[header] < count / 2,
  );
  return emptied.length > 0
    ? `Most rows would lose ${emptied.map((header) => `"${header}"`).join(', ')}.`
    : undefined;
}
