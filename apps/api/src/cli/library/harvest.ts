import type { Rule } from '../../engine/extraction/index.ts';
import type { Topic } from '../../engine/hierarchy/index.ts';
import type { Kind } from '../../engine/reading/kinds.ts';
import type { SlotType } from '../../engine/values/SlotType.ts';
import { PageSpool } from '../../sources/PageSpool.ts';
import { webAddress } from '../../sources/webAddress.ts';
import type { TableRow } from '../../tables/cells.ts';
import { datasetColumns, datasetTable } from '../harvesting/datasetTable.ts';
import { GatheredSite } from '../harvesting/GatheredSite.ts';
import { gatherPages } from '../harvesting/gatherPages.ts';
import { Inputs } from '../input/Inputs.ts';
import { flagsOf, HARVEST_OPTIONS } from './flagsOf.ts';
import { Notes } from './Notes.ts';
import type { HarvestOptions } from './options.ts';

export interface HarvestedDataset {
  name: string;
  kind: Kind;
  columns: { name: string; type: SlotType; multiple: boolean }[];
  /** As `siteloom harvest` writes them. */
  rows: TableRow[];
  rule: Rule;
  /** For the pages that the rows link to, if some columns are read from those. */
  detailRule: Rule | null;
}

export interface Harvest {
  /** The fullest first. */
  datasets: HarvestedDataset[];
  /** A topic for each page. Its `path` is the `_topic` of the rows that are listed there. */
  tree: (Topic & { path: string[] })[];
  /** False if the site withheld pages, or the crawl stopped at `maxPages`. */
  complete: boolean;
  /** What was left out and why, broken links included. */
  warnings: string[];
}

/** Crawls a site as its robots.txt allows, and gives all that `siteloom harvest` would write. */
export async function harvest(url: string, options: HarvestOptions = {}): Promise<Harvest> {
  const flags = flagsOf(HARVEST_OPTIONS, options);
  // The pipeline would take anything else for the path of a file.
  webAddress(url);
  const notes = new Notes(flags.onProgress);
  const spool = new PageSpool();
  try {
    const pages = await gatherPages(new Inputs([new URL(url).href], flags, notes), flags, spool, notes);
    const site = new GatheredSite(pages, spool, notes);
    const datasets: HarvestedDataset[] = [];
    for (const dataset of site.findDatasets()) {
      const { name, source, details } = dataset;
      const rows: TableRow[] = [];
      for await (const row of datasetTable(site, dataset).rows) {
        flags.signal?.throwIfAborted();
        rows.push(row);
      }
      const columns = datasetColumns(dataset).map(({ header, type, multiple }) => ({
        name: header,
        type,
        multiple,
      }));
      const kind = (details ?? source).rule.kind ?? 'other';
      datasets.push({ name, kind, columns, rows, rule: source.rule, detailRule: details?.rule ?? null });
    }
    const tree = site.topics.map((topic, page) => ({ ...topic, path: site.topicPathOf(page, false) }));
    return { datasets, tree, complete: notes.isComplete, warnings: notes.messages };
  } finally {
    spool.close();
    await notes.finish();
  }
}
