import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { inBatches } from '../../engine/collections.ts';
import { InputError } from '../../engine/InputError.ts';
import type { Page } from '../../engine/Page.ts';
import type { WebAccess } from './Web.ts';
import type { CrawlSettings } from './CrawlSettings.ts';
import {
  newEntry,
  type Frontier,
  type FrontierUpdate,
  type Lane,
  type Visit,
  type WithLeads,
} from './Frontier.ts';
import { FrontierDraft } from './FrontierDraft.ts';
import { LOSS } from './judging/lossBetween.ts';
import { LEADS_ELSEWHERE } from './judging/verdicts.ts';
import { ASKS_FOR_LOGIN, PageJudge, type Past } from './PageJudge.ts';
import { ENTRIES_AT_ONCE, putEntries } from './putEntries.ts';
import { resolveAliases } from './resolveAliases.ts';
import type { Scope } from './Scope.ts';
import { VisitPlanner } from './VisitPlanner.ts';
import { REFUSED_STATUSES, Visitor, type Outcome } from './Visitor.ts';
import { OrderedWork } from './OrderedWork.ts';

/** How many sites one worker crawls at a time. */
const MAX_LANES = 4;
const MAX_VISITORS = 1000;
/** How many visits a lane takes ahead. It takes more once half of them are recorded. */
const WINDOW_SIZE = 256;
/** How often a worker looks for sites that have come up, or whose claim has lapsed. */
const LOOK_AGAIN_MS = 500;
const MAX_PROBES = 6;

export interface CrawlOptions<Read extends WithLeads> extends WebAccess {
  settings: CrawlSettings;
  scope: Scope;
  frontier: Frontier<Read>;
  read(page: Page): Read | Promise<Read>;
  /** The stored page that a visit's validators are of. */
  reload?(url: string): Promise<Page>;
  past: Past<Read>;
  onUpdate(update: FrontierUpdate<Read>): void | Promise<void>;
}

/**
 * Visits what the frontier has queued, breadth first, until nothing is left or there are pages enough. Once `signal`
 * is given, it throws that signal's reason.
 */
export async function crawl<Read extends WithLeads>(options: CrawlOptions<Read>): Promise<void> {
  const { frontier, signal } = options;
  try {
    await queueSteps(options);
    await new Crawler(options).run();
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  }
  await resolveAliases(frontier);
}

/** Joins another worker's crawl, for as long as it has sites that nobody else has claimed. */
export function helpCrawl<Read extends WithLeads>(options: CrawlOptions<Read>): Promise<void> {
  return new Crawler(options).help();
}

/** Throws the cause if a crawl has ended with no page. */
export async function checkStarted(frontier: Frontier<unknown>): Promise<void> {
  const { FETCHED, DEFERRED } = await frontier.counts();
  if (FETCHED > 0) return;
  for (const state of ['FAILED', 'SKIPPED', 'FILE'] as const) {
    const [miss] = await frontier.list(state, 1);
    if (!miss) continue;
    const advice =
      REFUSED_STATUSES.includes(miss.status ?? 0) ||
      [ASKS_FOR_LOGIN, LEADS_ELSEWHERE].includes(miss.cause ?? '')
        ? ' If it needs a login, give the crawl cookies, a password or steps to sign in.'
        : '';
    const kept = DEFERRED > 0 ? ' The pages stored before are kept.' : '';
    throw new InputError(`The crawl cannot start at ${miss.url}. ${miss.cause}${advice}${kept}`);
  }
  throw new InputError('The crawl found no page.');
}

/**
 * A site that has given no page may be down, and is not asked for all those that it once had. But if its start page
 * only looks wrong, a few others say whether the rest do too.
 */
async function probesLeft(frontier: Frontier<unknown>): Promise<number> {
  const failures = await frontier.list('FAILED', MAX_PROBES);
  return Object.values<unknown>(LOSS).includes(failures[0]?.cause) ? MAX_PROBES - failures.length : 0;
}

/** Signs in, and queues each pass through the steps as a start address, unless it has been visited in this round. */
async function queueSteps({
  states,
  frontier,
  scope,
}: Pick<CrawlOptions<WithLeads>, 'states' | 'scope'> & { frontier: Frontier<unknown> }): Promise<void> {
  for (const urls of inBatches((await states.stepper?.addresses()) ?? [], ENTRIES_AT_ONCE)) {
    await frontier.settle({
      urls,
      tallyKeys: [],
      decide(known) {
        const draft = new FrontierDraft(known);
        const unvisited = urls.filter((url) => (draft.entry(url)?.state ?? 'DEFERRED') === 'DEFERRED');
        for (const url of unvisited) draft.put(newEntry(url, scope.starts[0].root));
        return draft;
      },
    });
  }
}

/** Queues some deferred pages, or else one sitemap, which may be large. Says whether there was any. */
async function queueDeferred(frontier: Frontier<unknown>, count: number): Promise<boolean> {
  const deferred = count > 0 ? await frontier.list('DEFERRED', count) : [];
  const pages = deferred.filter(({ sitemap }) => !sitemap);
  const woken = pages.length > 0 ? pages : deferred.slice(0, 1);
  await putEntries(
    frontier,
    woken.map((entry) => ({ ...entry, state: 'QUEUED' })),
  );
  return woken.length > 0;
}

class Crawler<Read extends WithLeads> {
  readonly #options: CrawlOptions<Read>;
  readonly #planner: VisitPlanner<Read>;
  readonly #judge: PageJudge<Read>;
  readonly #lanes = new Set<Promise<void>>();
  /** By site. A visitor is kept after its lane ends, since it knows whether the site is down. */
  readonly #visitors = new LRUCache<string, Visitor<Read>>({ max: MAX_VISITORS });
  #fetched = 0;
  /** Visits that may yet give a page. */
  #unsettled = 0;

  constructor(options: CrawlOptions<Read>) {
    this.#options = options;
    this.#judge = new PageJudge(options.past, options.client.session);
    this.#planner = new VisitPlanner(options.frontier, options.scope, options.settings);
  }

  async run(): Promise<void> {
    const { frontier, settings, signal } = this.#options;
    for (;;) {
      const { FETCHED, QUEUED } = await frontier.counts();
      this.#fetched = Math.max(this.#fetched, FETCHED);
      if (this.#lanes.size === 0) {
        if (FETCHED >= settings.maxPages) return;
        if (
          QUEUED === 0 &&
          !(await queueDeferred(frontier, FETCHED > 0 ? ENTRIES_AT_ONCE : await probesLeft(frontier)))
        )
          return;
      }
      await this.#claimLanes();
      await Promise.race([...this.#lanes, sleep(LOOK_AGAIN_MS)]);
      signal.throwIfAborted();
    }
  }

  async help(): Promise<void> {
    const { frontier, signal } = this.#options;
    this.#fetched = (await frontier.counts()).FETCHED;
    for (await this.#claimLanes(); this.#lanes.size > 0; await this.#claimLanes()) {
      await Promise.race([...this.#lanes, sleep(LOOK_AGAIN_MS)]);
      signal.throwIfAborted();
    }
  }

  get #room(): number {
    return this.#options.settings.maxPages - this.#fetched - this.#unsettled;
  }

  async #claimLanes(): Promise<void> {
    while (this.#lanes.size < MAX_LANES && this.#room > 0) {
      const lane = await this.#options.frontier.claimLane();
      if (!lane) return;
      // A lane that fails stays in the set, so that the next `Promise.race` throws its error.
      const working: Promise<void> = this.#work(lane)
        .finally(() => lane.release())
        .then(() => void this.#lanes.delete(working));
      working.catch(() => {});
      this.#lanes.add(working);
    }
  }

  async #work(lane: Lane): Promise<void> {
    const { frontier, settings, onUpdate } = this.#options;
    const visitor = this.#visitors.get(lane.site) ?? new Visitor(this.#options);
    this.#visitors.set(lane.site, visitor);
    const window = new OrderedWork<Visit, Outcome<Read>>({
      // Twice as many as may have a request under way, so that reading pages leaves no connection idle.
      atOnce: 2 * settings.concurrency,
      on: (visit) => visitor.visit(visit),
      // A busy machine, or a browser that is starting, must not change the order of pages and so of records.
      mayOvertake: (visit) => !visitor.hasPageOf(visit),
    });
    for (;;) {
      const gap = window.size > WINDOW_SIZE / 2 ? 0 : WINDOW_SIZE - window.size;
      const wanted = Math.max(Math.min(gap, this.#room), 0);
      this.#unsettled += wanted;
      const visits = wanted > 0 ? await lane.next(wanted) : [];
      this.#unsettled -= wanted - visits.length;
      window.add(visits);
      if (window.size === 0) return;

      const taken = await window.take(frontier.batchSize);
      const outcomes = await this.#judge.judge(taken, (entry) => visitor.visit(entry));
      const update = await this.#planner.settle(outcomes);
      this.#unsettled -= outcomes.length;
      this.#fetched = Math.max(this.#fetched, update.counts.FETCHED);
      await onUpdate(update);
    }
  }
}
