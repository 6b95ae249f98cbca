import type { Trace } from '../../engine/Trace.ts';
import type { Leads } from './leadsOf.ts';

export const GONE_STATUSES = [404, 410];

/**
 * A `DEFERRED` address waits until the links have run out: a sitemap, or a page of the crawl before. An `ALIAS`
 * redirects to a page or repeats one. A `FILE` is of another type, and one that is `SKIPPED` was left on purpose.
 * A page is `FETCHED`, and a sitemap `READ`.
 */
export type State = 'QUEUED' | 'DEFERRED' | 'FETCHED' | 'READ' | 'ALIAS' | 'FAILED' | 'FILE' | 'SKIPPED';
/** Those that are `BROKEN` are also counted as failed, and those that are `INCOMPLETE` as fetched. */
export type Counts = Record<State | 'BROKEN' | 'INCOMPLETE', number>;

export const NO_COUNTS: Counts = {
  QUEUED: 0,
  DEFERRED: 0,
  FETCHED: 0,
  READ: 0,
  ALIAS: 0,
  FAILED: 0,
  FILE: 0,
  SKIPPED: 0,
  BROKEN: 0,
  INCOMPLETE: 0,
};

/** An address that a crawl has met. */
export interface Entry {
  url: string;
  state: State;
  sitemap: boolean;
  /** What the links that are followed from it must start with, apart from the scheme and `www`. */
  root: string;
  depth: number;
  /** How many redirects in a row led here. */
  redirects: number;
  /** Whether it was met as a further page of a list. */
  onward: boolean;
  /** Where an alias leads, and whether it does so for good. */
  target: string | null;
  moved: boolean;
  status: number | null;
  /** Why it gave no page, or what to know of the page that it gave. */
  cause: string | null;
  /** The page that it was first met on. */
  foundOn?: string;
  trace?: Trace;
}

/** What a site said of a page, by which it can be asked whether the page has changed. */
export interface Validators {
  etag: string | null;
  lastModified: string | null;
}

export type Visit = Entry & { validators?: Validators };

/** What the crawl needs of a page. Its caller may read more. */
export interface WithLeads {
  leads: Leads;
}

export interface CrawledPage<Read> extends Validators {
  url: string;
  reading: Read;
  note: string | null;
}

/** How often something has been met, and the page that stands for it. */
export interface Tally {
  count: number;
  url: string | null;
}

/** Some of what a frontier holds, or what is to be written to it. */
export interface FrontierSlice {
  entries: Map<string, Entry>;
  tallies: Map<string, Tally>;
  counts: Counts;
  /** Addresses that are not this crawl's to queue. */
  barred?: Set<string>;
}

/** What some visits change in the frontier. An entry that it queues goes to the end of the queue. */
export interface FrontierUpdate<Read> extends FrontierSlice {
  pages: CrawledPage<Read>[];
}

export interface UpdateRequest<Read> {
  urls: string[];
  tallyKeys: string[];
  decide(known: FrontierSlice): FrontierUpdate<Read>;
}

/** The queue of one site, in the hands of one worker. */
export interface Lane {
  site: string;
  /** The next addresses that it has not given yet. They stay queued until their visits are recorded. */
  next(count: number): Promise<Visit[]>;
  release(): Promise<void>;
}

/** Where a crawl keeps its place. It only stores: what to do with an address is decided by the crawl. */
export interface Frontier<Read> {
  /** How many visits it would now record in one write. */
  readonly batchSize: number;
  counts(): Promise<Counts>;
  has(url: string): Promise<boolean>;
  /** A site that has addresses queued, and that no worker has claimed. */
  claimLane(): Promise<Lane | undefined>;
  /** Looks up, decides and writes as one step, with no other worker's update in between. */
  settle(request: UpdateRequest<Read>): Promise<FrontierUpdate<Read>>;
  list(state: State, limit?: number): Promise<Entry[]>;
}

/** Counts an entry in, or with -1 out. */
export function addTo(counts: Counts, { state, status, cause }: Entry, amount: 1 | -1): void {
  counts[state] += amount;
  if (state === 'FAILED' && GONE_STATUSES.includes(status ?? 0)) counts.BROKEN += amount;
  if (state === 'FETCHED' && cause !== null) counts.INCOMPLETE += amount;
}

/** Whether someone gave this address, or one that redirects to it. */
export function isStart({ depth, onward }: Pick<Entry, 'depth' | 'onward'>): boolean {
  return depth === 0 && !onward;
}

export function newEntry(url: string, root: string, rest: Partial<Entry> = {}): Entry {
  return {
    url,
    state: 'QUEUED',
    sitemap: false,
    root,
    depth: 0,
    redirects: 0,
    onward: false,
    target: null,
    moved: false,
    status: null,
    cause: null,
    ...rest,
  };
}
