import { extname, join } from 'node:path';
import { counted } from '../../engine/counted.ts';
import { InputError } from '../../engine/InputError.ts';
import { labelled } from '../../tables/trees/labelled.ts';
import { writeTree } from '../../tables/trees/writeTree.ts';
import { TABLE_FORMATS, writeTable, type TableFormat } from '../../tables/writeTable.ts';
import type { CrawlFlags } from '../input/crawlFlags.ts';
import { earlierTree } from '../input/earlierTree.ts';
import type { Inputs } from '../input/Inputs.ts';
import { Output } from '../output/Output.ts';
import type { Reporter } from '../output/Reporter.ts';
import { datasetTable, type DatasetRules } from './datasetTable.ts';
import { GatheredSite } from './GatheredSite.ts';
import { gatherPages } from './gatherPages.ts';
import type { HarvestFolder } from './HarvestFolder.ts';
import type { SavedDataset } from './HarvestIndex.ts';
import { PageSpool } from '../../sources/PageSpool.ts';
import type { Settings } from './savedSettings.ts';
import { spoolTable, type SpooledTable } from './spoolTable.ts';

export interface FillFlags extends CrawlFlags {
  /** Replaces the folder's files even if the site gave less than they hold. */
  force?: boolean;
}

export interface PlannedDataset extends DatasetRules {
  entry: Pick<SavedDataset, 'name' | 'kind' | 'table' | 'rule' | 'details'>;
  /** Reports any doubt about its new table. */
  judge?(table: SpooledTable): void;
  /** Writes what goes beside the table. */
  save?(): Promise<void>;
}

/** Where `harvest` and `run` differ. */
export interface HarvestPlan {
  settings: Settings;
  /** The name of the tree's file. */
  tree: string;
  datasetsOf(site: GatheredSite): PlannedDataset[];
}

/** Reads a site, and writes its tree and tables. No file is replaced until all are known to be fit for it. */
export async function fillFolder(
  folder: HarvestFolder,
  { settings, tree, datasetsOf }: HarvestPlan,
  { inputs, flags, reporter }: { inputs: Inputs; flags: FillFlags; reporter: Reporter },
): Promise<void> {
  const { path, earlier } = folder;
  const isCompared = !flags.force;
  const known = isCompared && earlier.tree ? await earlierTree(join(path, earlier.tree)) : [];
  const spool = new PageSpool();
  const datasets: SavedDataset[] = [];
  try {
    const site = new GatheredSite(await gatherPages(inputs, flags, spool, reporter, known), spool, reporter);
    const tables: [PlannedDataset, SpooledTable][] = [];
    for (const dataset of datasetsOf(site))
      tables.push([dataset, await spoolTable(spool, datasetTable(site, dataset))]);
    if (isCompared) {
      for (const [{ judge }, table] of tables) judge?.(table);
      for (const url of site.barrenSince(earlier))
        reporter.doubt(url, 'It gave rows last time, and now gives none.');
      reporter.checkFitToReplace(path, 'add --force');
    }

    await folder.file(tree).write((out) => writeTree(formatOf(tree), labelled(site.topics), out));
    try {
      for (const [{ entry, save }, { heading, rows, count, filled }] of tables) {
        await folder.file(entry.table).write((out) => writeTable(formatOf(entry.table), heading, rows, out));
        await save?.();
        datasets.push({ ...entry, rows: count, filled });
      }
    } finally {
      // After a fault, the tables that were not reached are still the earlier harvest's.
      const unreached = tables.slice(datasets.length).map(([{ entry }]) => entry.table);
      const all = [...datasets, ...earlier.datasets.filter(({ table }) => unreached.includes(table))];
      await folder.writeIndex({
        settings,
        pages: site.topics.length,
        tree,
        datasets: all,
        ...site.yields.saved,
      });
    }
    reporter.tell(`Wrote the tree of ${counted(site.topics.length, 'page')} to ${join(path, tree)}.`);
  } finally {
    spool.close();
  }
  const rows = datasets.map(({ name, rows, table }) => ({ dataset: name, rows, file: join(path, table) }));
  if (rows.length > 0)
    await new Output({}, [], reporter).write({ headers: ['dataset', 'rows', 'file'] }, rows);
}

export function formatOf(file: string): TableFormat {
  const format = TABLE_FORMATS.find((known) => extname(file) === `.${known}`);
  if (format) return format;
  throw new InputError(`The name ${file} must end in one of ${TABLE_FORMATS.join(', ')}.`);
}
