import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { InputError, LimitError } from '../../engine/InputError.ts';
import type { Progress } from '../../engine/Progress.ts';
import type {
  Branch,
  Column,
  HarvestRequest,
  HarvestState,
  RecordQuery,
  Row,
  Sites,
} from '../../mcp/Sites.ts';
import { webAddress } from '../../sources/webAddress.ts';
import { harvest, type Harvest, type HarvestedDataset } from '../library/harvest.ts';
import type { FetchOptions } from '../library/options.ts';
import { read } from '../library/read.ts';
import { LocalTree } from './LocalTree.ts';
import { selectRows } from './selectRows.ts';

const KEPT_SITES = 10;
const MAX_UNDER_WAY = 4;

interface Site extends Pick<Harvest, 'datasets' | 'warnings' | 'complete'> {
  id: string;
  url: string;
  maxPages: number;
  begunAt: Date;
  tree: LocalTree;
}

interface Work {
  site: Promise<Site>;
  progress: Progress;
  hasEnded: boolean;
}

/** The sites that this process has harvested, which it keeps in memory. */
export class LocalSites implements Sites {
  readonly #options: FetchOptions;
  readonly #sites = new LRUCache<string, Site>({ max: KEPT_SITES });
  /** The harvests whose end nobody has been told of yet. */
  readonly #untold = new LRUCache<string, Work>({ max: KEPT_SITES });

  /** With a `network`, an agent's address must lie in it. */
  constructor(options: FetchOptions & { network: string[] }) {
    this.#options = options;
  }

  readPage(url: string, fields?: string[]): Promise<Row> {
    return read(url, { ...this.#options, fields });
  }

  async harvest({ url: typed, maxPages, maxAgeSeconds, waitSeconds }: HarvestRequest): Promise<HarvestState> {
    const url = webAddress(typed);
    const key = `${maxPages} ${url}`;
    const isFresh = (site: Site): boolean =>
      site.url === url &&
      site.maxPages === maxPages &&
      Date.now() - site.begunAt.getTime() < maxAgeSeconds * 1000;
    const known = this.#untold.has(key) ? undefined : this.#sites.find(isFresh);
    if (known) return stateOf(known);

    const work = this.#untold.get(key) ?? this.#begin(typed, maxPages);
    this.#untold.set(key, work);
    try {
      const site = await Promise.race([work.site, sleep(waitSeconds * 1000, undefined, { ref: false })]);
      return site ? stateOf(site) : { isDone: false, ...work.progress };
    } finally {
      if (work.hasEnded) this.#untold.delete(key);
    }
  }

  async listDatasets(): ReturnType<Sites['listDatasets']> {
    return [...this.#sites.values()].flatMap(({ id: site, url, datasets }) =>
      datasets.map(({ name, rows }, index) => ({
        id: `${site}-${index}`,
        name,
        records: rows.length,
        site,
        site_name: url,
      })),
    );
  }

  async columnsOf(id: string): Promise<Column[]> {
    return this.#dataset(id).columns;
  }

  async records(id: string, query: RecordQuery): ReturnType<Sites['records']> {
    const { rows, columns, tree } = this.#dataset(id);
    const { topic, offset, limit } = query;
    const selected = selectRows(topic === undefined ? rows : tree.rowsUnder(topic, rows), columns, query);
    return { total: selected.length, rows: selected.slice(offset, offset + limit) };
  }

  async branch({ site, topic, after, limit }: Parameters<Sites['branch']>[0]): Promise<Branch> {
    const found = this.#sites.get(site);
    if (!found) throw unknown('site');
    return found.tree.branch(topic, after, limit);
  }

  #begin(typed: string, maxPages: number): Work {
    if ([...this.#untold.values()].filter(({ hasEnded }) => !hasEnded).length >= MAX_UNDER_WAY)
      throw new LimitError(`${MAX_UNDER_WAY} sites are being crawled. Wait for one of them first.`);
    const [url, begunAt] = [webAddress(typed), new Date()];
    const onProgress = (progress: Progress): unknown => (work.progress = progress);
    const site = harvest(typed, { ...this.#options, maxPages, onProgress })
      .then(({ tree, ...found }) => {
        const id = randomBytes(4).toString('hex');
        const made = { ...found, id, url, maxPages, begunAt, tree: new LocalTree(tree) };
        for (const older of [...this.#sites.values()]) if (older.url === url) this.#sites.delete(older.id);
        this.#sites.set(id, made);
        return made;
      })
      .finally(() => (work.hasEnded = true));
    const work: Work = { site, progress: { stage: 'Crawling', done: 0 }, hasEnded: false };
    return work;
  }

  #dataset(id: string): HarvestedDataset & Pick<Site, 'tree'> {
    const [, siteId = '', index] = /^(\w+)-(\d+)$/.exec(id) ?? [];
    const site = this.#sites.get(siteId);
    const dataset = site?.datasets[Number(index)];
    if (!site || !dataset) throw unknown('dataset');
    return { ...dataset, tree: site.tree };
  }
}

function stateOf({ id: site, begunAt, datasets, warnings, complete }: Site): HarvestState {
  return {
    isDone: true,
    site,
    begunAt: begunAt.toISOString(),
    // What sums the crawl up comes last, and a long list is cut at its end.
    notes: [...(complete ? [] : ['Part of the site was not read.']), ...warnings.toReversed()],
    datasets: datasets.map(({ name, rows, columns }, index) => ({
      id: `${site}-${index}`,
      name,
      records: rows.length,
      columns,
    })),
  };
}

function unknown(what: string): InputError {
  return new InputError(`There is no such ${what}, or it is no longer kept. Call find_datasets for its id.`);
}
