import { join, parse } from 'node:path';
import { counted } from '../../engine/counted.ts';
import { columnsOf } from '../../engine/extraction/index.ts';
import { InputError } from '../../engine/InputError.ts';
import type { Dataset } from '../../engine/templates/Dataset.ts';
import type { TableRow } from '../../tables/cells.ts';
import { labelled } from '../../tables/trees/labelled.ts';
import { writeTree } from '../../tables/trees/writeTree.ts';
import { writeTable, type TableFormat } from '../../tables/writeTable.ts';
import type { CrawlFlags } from '../input/crawlFlags.ts';
import type { Inputs } from '../input/Inputs.ts';
import { Output } from '../output/Output.ts';
import type { Reporter } from '../output/Reporter.ts';
import { writeRule } from '../output/writeRule.ts';
import { GatheredSite } from './GatheredSite.ts';
import { gatherPages } from './gatherPages.ts';
import { HarvestFolder } from './HarvestFolder.ts';
import { PageSpool } from '../../sources/PageSpool.ts';
import { datasetTable } from './datasetTable.ts';

export interface HarvestOptions extends CrawlFlags {
  out: string;
  format: TableFormat;
}

/** A dataset, as the folder's index tells of it. */
interface Written {
  name: string;
  kind: string;
  rows: number;
  table: string;
  rule: string;
  /** The column whose links were followed, and the rule that read the pages there. */
  details?: { link?: string; rule: string };
}

export async function harvestSite(
  inputs: Inputs,
  options: HarvestOptions,
  reporter: Reporter,
): Promise<void> {
  const { format } = options;
  const folder = new HarvestFolder(options.out, inputs.paths);
  const spool = new PageSpool();
  const datasets: Written[] = [];
  const sources = new Set<string>();
  try {
    const site = new GatheredSite(await gatherPages(inputs, options, spool, reporter), spool, reporter);
    const found = site.findDatasets();
    checkFitToReplace(folder, site, found, reporter);
    const [tree] = folder.claim('tree', [format]);
    await folder.file(tree).write((out) => writeTree(format, labelled(site.topics), out));
    try {
      for (const dataset of found) datasets.push(await writeDataset(folder, site, dataset, format, sources));
    } finally {
      await folder.writeIndex({ pages: site.topics.length, tree, datasets, sources: [...sources] });
    }
    reportLosses(folder, site, datasets, sources, reporter);
    const read = counted(site.topics.length, 'page');
    if (datasets.length === 0) {
      reporter.note(
        `No dataset was found in ${read}. Try "siteloom discover" on a page, or "siteloom learn" with examples.`,
      );
    }
    reporter.tell(`Wrote the tree of ${read} to ${join(folder.path, tree)}.`);
  } finally {
    spool.close();
  }
  const rows = datasets.map(({ name, rows, table }) => ({
    dataset: name,
    rows,
    file: join(folder.path, table),
  }));
  if (rows.length > 0)
    await new Output({}, [], reporter).write({ headers: ['dataset', 'rows', 'file'] }, rows);
}

/** Throws if this harvest is plainly worse than the one that it would replace. */
function checkFitToReplace(
  { path, earlier }: HarvestFolder,
  site: GatheredSite,
  found: Dataset[],
  reporter: Reporter,
): void {
  if (earlier.datasets.length === 0) return;
  const read = counted(site.topics.length, 'page');
  const kept = `so ${path} is left as it was. To take this harvest all the same, give --out another folder.`;
  if (found.length === 0) throw new InputError(`No dataset was found in ${read}, ${kept}`);
  if (reporter.isIncomplete && site.topics.length < earlier.pages)
    throw new InputError(`Only ${read} could be read, where the last harvest had ${earlier.pages}, ${kept}`);
}

/** An error or a notice that came with status 200 shows as a page, or a whole table, that has stopped giving rows. */
function reportLosses(
  { path, earlier }: HarvestFolder,
  site: GatheredSite,
  datasets: Written[],
  sources: Set<string>,
  reporter: Reporter,
): void {
  const stems = new Set(datasets.map(({ table }) => parse(table).name));
  for (const { table } of earlier.datasets) {
    if (!stems.has(parse(table).name))
      reporter.leaveOut(
        `${join(path, table)} is from an earlier harvest. This one did not find its dataset.`,
      );
  }
  const read = new Set(site.topics.map(({ url }) => url));
  for (const url of earlier.sources) {
    if (read.has(url) && !sources.has(url))
      reporter.leaveOut(`${url} gave rows in the last harvest, and now gives none.`);
  }
}

async function writeDataset(
  folder: HarvestFolder,
  site: GatheredSite,
  dataset: Dataset,
  format: TableFormat,
  sources: Set<string>,
): Promise<Written> {
  const { name, source, details } = dataset;
  const [table, rule, detailRule] = folder.claim(name, [format, 'rule.json', 'details.rule.json']);
  const { rows, ...heading } = datasetTable(site, dataset);
  const written: Written = { name, kind: (details ?? source).rule.kind ?? 'other', rows: 0, table, rule };
  async function* counting(): AsyncGenerator<TableRow> {
    for await (const row of rows) {
      written.rows++;
      sources.add(String(row._url));
      yield row;
    }
  }
  await folder.file(table).write((out) => writeTable(format, heading, counting(), out));
  await writeRule(folder.file(rule), source.rule);
  if (!details) return written;
  await writeRule(folder.file(detailRule), details.rule);
  const link = columnsOf(source.rule).find(({ slotId }) => slotId === details.linkSlotId)?.header;
  return { ...written, details: { link, rule: detailRule } };
}
