import { z } from 'zod';
import { abridged, answer, partOf } from './answers.ts';
import type { Column } from './Sites.ts';
import { ADDRESS, CURSOR, LOOKS_UP, type Tool } from './Tool.ts';

/** Under the minute after which clients commonly give up. */
const WAIT_SECONDS = 45;
const FRESH_SECONDS = 3600;
const USUAL_PAGES = 200;
const MAX_PAGES = 10_000;
/** In characters. */
const LIST_ROOM = 2000;

const FINDING = z.strictObject({
  url: ADDRESS,
  max_pages: z.int().min(1).max(MAX_PAGES).default(USUAL_PAGES).describe('Where the crawl stops.'),
  refresh: z.boolean().default(false).describe('Crawl again, even if that was done within the last hour.'),
  cursor: CURSOR,
});

export const findDatasets: Tool<typeof FINDING> = {
  name: 'find_datasets',
  description:
    'Crawls the site at an address, as its robots.txt allows, and finds the tables that it holds, such as its products, articles or jobs. Gives their ids and columns for get_records, and the site’s id for get_tree. If the state is "running", the work goes on: call again, without refresh.',
  inputSchema: FINDING,
  annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: true },
  async call(sites, { url, max_pages: maxPages, refresh, cursor }) {
    const maxAgeSeconds = refresh && !cursor ? 0 : FRESH_SECONDS;
    const state = await sites.harvest({ url, maxPages, maxAgeSeconds, waitSeconds: WAIT_SECONDS });
    if (!state.isDone) {
      const { stage, done, total } = state;
      const next = 'Call find_datasets again with the same url and max_pages, and without refresh.';
      return answer({ state: 'running', next }, { stage, done, total });
    }
    const described = state.datasets.map((dataset) => ({
      ...dataset,
      columns: describeColumns(dataset.columns),
    }));
    const { part: datasets, next_cursor } = partOf(described, cursor);
    return answer(
      { state: 'done', site: state.site, crawled_at: state.begunAt, next_cursor },
      { datasets, notes: abridged(state.notes, LIST_ROOM) },
    );
  },
};

const LISTING = z.strictObject({ cursor: CURSOR });

export const listDatasets: Tool<typeof LISTING> = {
  name: 'list_datasets',
  description: 'Lists the datasets that there are already, each with its site. It fetches nothing.',
  inputSchema: LISTING,
  annotations: LOOKS_UP,
  async call(sites, { cursor }) {
    const all = await sites.listDatasets();
    const { part: datasets, next_cursor } = partOf(all, cursor);
    return answer({ total: all.length, next_cursor }, { datasets });
  },
};

/** "price: money", "authors: text[]". */
export function describeColumns(columns: Column[]): unknown {
  const described = columns.map(({ name, type, multiple }) => `${name}: ${type}${multiple ? '[]' : ''}`);
  return abridged(described, LIST_ROOM);
}
