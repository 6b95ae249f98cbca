import { join, parse } from 'node:path';
import { counted } from '../../engine/counted.ts';
import { columnsOf } from '../../engine/extraction/index.ts';
import type { Dataset } from '../../engine/templates/Dataset.ts';
import type { TableFormat } from '../../tables/writeTable.ts';
import { Inputs } from '../input/Inputs.ts';
import type { Reporter } from '../output/Reporter.ts';
import { writeRule } from '../output/writeRule.ts';
import { fillFolder, type FillFlags, type PlannedDataset } from './fillFolder.ts';
import type { GatheredSite } from './GatheredSite.ts';
import { HarvestFolder } from './HarvestFolder.ts';
import { settingsOf } from './savedSettings.ts';

export interface HarvestOptions extends FillFlags {
  out: string;
  format: TableFormat;
}

/** Finds a site's datasets anew, and writes them with their rules. */
export async function harvestSite(paths: string[], flags: HarvestOptions, reporter: Reporter): Promise<void> {
  const { out, format } = flags;
  const inputs = new Inputs(paths, flags, reporter);
  const folder = new HarvestFolder(out, inputs.paths);
  const { earlier } = folder;
  const [tree] = folder.claim('tree', [format]);
  let planned: PlannedDataset[] = [];

  function datasetsOf(site: GatheredSite): PlannedDataset[] {
    planned = site.findDatasets().map((dataset) => planDataset(folder, dataset, format));
    if (planned.length > 0) return planned;
    const finding = `No dataset was found in ${counted(site.topics.length, 'page')}.`;
    if (earlier.datasets.length > 0) reporter.doubt(out, finding);
    else reporter.note(`${finding} Try "siteloom discover" on a page, or "siteloom learn" with examples.`);
    return [];
  }
  const settings = settingsOf(out, paths, flags);
  await fillFolder(folder, { settings, tree, datasetsOf }, { inputs, flags, reporter });

  const stems = new Set(planned.map(({ entry }) => parse(entry.table).name));
  for (const { table } of earlier.datasets) {
    if (!stems.has(parse(table).name))
      reporter.leaveOut(`${join(out, table)} is from an earlier harvest. This one did not find its dataset.`);
  }
}

function planDataset(folder: HarvestFolder, dataset: Dataset, format: TableFormat): PlannedDataset {
  const { name, source, details } = dataset;
  const [table, rule, detailRule] = folder.claim(name, [format, 'rule.json', 'details.rule.json']);
  const link = columnsOf(source.rule).find(({ slotId }) => slotId === details?.linkSlotId)?.header;
  const joining = details ? { link, rule: detailRule, repeatedSlotIds: details.repeatedSlotIds } : undefined;
  return {
    ...dataset,
    entry: { name, kind: (details ?? source).rule.kind ?? 'other', table, rule, details: joining },
    async save() {
      await writeRule(folder.file(rule), source.rule);
      if (details) await writeRule(folder.file(detailRule), details.rule);
    },
  };
}
