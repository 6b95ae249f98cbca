import { LRUCache } from 'lru-cache/raw';
import { inBatches } from '../../engine/collections.ts';
import { withPageNumber } from '../../engine/fragments.ts';
import { namesOtherFile, twinKeyOf } from '../addresses.ts';
import type { CrawlSettings } from './CrawlSettings.ts';
import {
  isStart,
  newEntry,
  type CrawledPage,
  type Entry,
  type Frontier,
  type WithLeads,
  type FrontierUpdate,
} from './Frontier.ts';
import { FrontierDraft } from './FrontierDraft.ts';
import { ENTRIES_AT_ONCE } from './putEntries.ts';
import type { Sitemap } from './readSitemap.ts';
import type { Scope } from './Scope.ts';
import { pathOf, shapeOf, singleFiltersOf } from './series.ts';
import { notePage, REORDERS, TRAP, trapKeysOf, trapOf } from './traps.ts';
import type { Outcome } from './Visitor.ts';

const TOO_DEEP = 'It is more links from the start than the crawl may go.';
/** These reasons for skipping an address depend on the link that led to it, so another link may still get it queued. */
const CAUSES_OF_ONE_LINK = new Set([TOO_DEEP, REORDERS, ...Object.values(TRAP)]);
/** How many decided addresses are remembered. Most links repeat from page to page, so this saves look-ups. */
const REMEMBERED_ADDRESSES = 30_000;
/** The protocol has no index of indexes, but sites do. */
const DEEPEST_SITEMAP = 5;

type PageOutcome<Read> = Extract<Outcome<Read>, { kind: 'page' }>;

/** Decides from the outcomes of visits which pages are new, and which addresses are visited next. */
export class VisitPlanner<Read extends WithLeads> {
  readonly #frontier: Frontier<Read>;
  readonly #scope: Scope;
  readonly #settings: CrawlSettings;
  readonly #closed = new LRUCache<string, true>({ max: REMEMBERED_ADDRESSES });

  constructor(frontier: Frontier<Read>, scope: Scope, settings: CrawlSettings) {
    this.#frontier = frontier;
    this.#scope = scope;
    this.#settings = settings;
  }

  async settle(outcomes: Outcome<Read>[]): Promise<FrontierUpdate<Read>> {
    for (const outcome of outcomes) if (outcome.kind === 'sitemap') await this.#admitListed(outcome);
    const links = outcomes.map((outcome) => this.#linksOf(outcome));
    const own = outcomes.flatMap((outcome) => [outcome.visit.url, ...addressesIn(outcome)]);
    const tallyKeys = outcomes.flatMap((outcome, index) =>
      outcome.kind === 'page' ? tallyKeysOf(outcome.page, links[index]) : [],
    );
    const filters = outcomes.flatMap((outcome, index) =>
      outcome.kind === 'page'
        ? links[index].flatMap((link) => singleFiltersOf(link, outcome.page.url).flat())
        : [],
    );
    const urls = [...new Set([...own, ...links.flat(), ...filters])];
    let closed: string[] = [];
    const update = await this.#frontier.settle({
      urls,
      tallyKeys: [...new Set(tallyKeys)],
      decide: (known) => {
        const draft = new FrontierDraft<Read>(known);
        outcomes.forEach((outcome, index) => this.#enter(draft, outcome, links[index]));
        closed = urls.filter((url) => !canBeQueued(draft.entry(url)));
        return draft;
      },
    });
    for (const url of closed) this.#closed.set(url, true);
    return update;
  }

  /** A sitemap can list 50,000 pages, which are too many for one write. */
  async #admitListed({ pages, root }: Sitemap & { root: string }): Promise<void> {
    for (const listed of inBatches(pages, ENTRIES_AT_ONCE)) {
      const urls = listed.filter((url) => this.#scope.rootOver(url, { root }) !== undefined);
      await this.#frontier.settle({
        urls,
        tallyKeys: [],
        decide: (known) => {
          const draft = new FrontierDraft<Read>(known);
          for (const url of urls) {
            if (['FAILED', 'ALIAS'].includes(draft.entry(url)?.state ?? '')) draft.count(listedKeyOf(url));
            this.#admit(draft, this.#entryOf(url, root, { depth: 1 }));
          }
          return draft;
        },
      });
    }
  }

  /** The addresses in the crawl's scope that a page leads to, and that may be new. */
  #linksOf(outcome: Outcome<Read>): string[] {
    if (outcome.kind !== 'page') return [];
    const { links, canonical, sequel } = outcome.page.reading.leads;
    const all = this.#settings.scope === 'list' ? [] : [...links, ...(canonical ? [canonical] : [])];
    const followed = this.#inScope(all, outcome.root);
    return sequel && !followed.includes(sequel) ? [...followed, sequel] : followed;
  }

  #inScope(urls: string[], root: string): string[] {
    return urls.filter((url) => !this.#closed.get(url) && this.#scope.rootOver(url, { root }) !== undefined);
  }

  #entryOf(link: string, root: string, rest: Partial<Entry>): Entry {
    return newEntry(link, this.#scope.rootOver(link, { root }) ?? root, rest);
  }

  #enter(draft: FrontierDraft<Read>, outcome: Outcome<Read>, links: string[]): void {
    const { visit, root } = outcome;
    // Another visit may have been redirected here meanwhile.
    if (draft.entry(visit.url)?.state !== 'QUEUED') return;

    if (outcome.kind === 'miss') {
      // A notice in place of a list's first page has no later pages either, which does not show that they are gone.
      const first = withPageNumber(visit.url, 1);
      const isUnknown =
        first !== visit.url && draft.entry(first)?.state !== 'FETCHED' && draft.entry(first)?.status !== 404;
      draft.put({
        ...visit,
        state: outcome.state,
        cause: outcome.cause,
        status: isUnknown ? null : (outcome.status ?? null),
      });
    } else if (outcome.kind === 'redirect') {
      const { depth, onward, foundOn } = visit;
      draft.put(aliasOf(visit, outcome.target, outcome.moved, 'It redirects.'));
      this.#admit(
        draft,
        newEntry(outcome.target, root, { depth, onward, foundOn, redirects: visit.redirects + 1 }),
      );
    } else if (outcome.kind === 'sitemap') {
      draft.put({ ...visit, state: 'READ' });
      deferSitemaps(draft, outcome.sitemaps, root, visit.depth + 1);
    } else if (draft.counts.FETCHED < this.#settings.maxPages) {
      this.#enterPage(draft, outcome, links);
    }
  }

  #enterPage(
    draft: FrontierDraft<Read>,
    { visit, root, page, sitemaps }: PageOutcome<Read>,
    links: string[],
  ): void {
    const { url } = page;
    const { leads } = page.reading;
    if (url !== visit.url) draft.put(aliasOf(visit, url, false, 'It redirects.'));
    if (draft.entry(url)?.state === 'FETCHED') return;

    const entry = { ...visit, url, root };
    const repeated = visit.onward && leads.listing ? draft.tally(listingKeyOf(page)).url : null;
    if (repeated) return draft.put(aliasOf(entry, repeated, true, 'It repeats an earlier page of its list.'));
    const twin = draft.tally(twinsKeyOf(page)).url;
    const twinOf = (copy: Entry, original: string): Entry =>
      aliasOf(copy, original, true, 'It has the same content.');
    if (twin && (url !== leads.canonical || twinKeyOf(twin) === twinKeyOf(url)))
      return draft.put(twinOf(entry, twin));
    // Pages that could not be rendered often have the same source, though their content differs.
    const original = twin || page.note ? null : draft.tally(copiesKeyOf(page)).url;
    // Not marked as moved, since a site under maintenance also gives one page for every query.
    if (original) return draft.put({ ...twinOf(entry, original), moved: false });
    const fetched: Entry = { ...entry, state: 'FETCHED', cause: page.note };
    if (twin) {
      // The page was met at another address first, which now gives way to the canonical one.
      draft.demoteToAlias(fetched, twinOf({ ...entry, url: twin }, url));
    }

    draft.put(fetched);
    draft.pages.push(page);
    draft.count(twinsKeyOf(page), url);
    draft.count(copiesKeyOf(page), url);
    if (leads.listing) draft.count(listingKeyOf(page), url);
    notePage(draft, { url, leads });
    deferSitemaps(draft, sitemaps, root, 1);
    for (const link of links) {
      const onward = leads.onward.includes(link);
      const depth = visit.depth + Number(!onward);
      const found = this.#entryOf(link, root, {
        depth,
        onward,
        foundOn: url,
      });
      this.#admit(draft, found, () => trapOf(draft, link, { url, leads }));
    }
  }

  #admit(draft: FrontierDraft<Read>, entry: Entry, findTrap?: () => string | undefined): void {
    const known = draft.entry(entry.url);
    if (!canBeQueued(known) || draft.isBarred(entry.url)) return;
    if (namesOtherFile(entry.url))
      return draft.put({ ...entry, state: 'FILE', cause: 'It is a file, not a page.' });
    const cause =
      (isStart(entry) ? undefined : this.#scope.exclusionOf(entry.url)) ??
      (entry.depth > (this.#settings.maxDepth ?? Infinity) ? TOO_DEEP : findTrap?.());
    if (!cause) draft.put(entry);
    else if (known?.state !== 'SKIPPED') draft.put({ ...entry, state: 'SKIPPED', cause });
  }
}

/** The tally of an address that gave no page, though a sitemap lists it. */
export function listedKeyOf(url: string): string {
  return `listed ${url}`;
}

/** Whether a link to this address can still get it queued. */
function canBeQueued(entry: Entry | undefined): boolean {
  return (
    !entry || (entry.state === 'DEFERRED' && !entry.sitemap) || CAUSES_OF_ONE_LINK.has(entry.cause ?? '')
  );
}

function aliasOf(entry: Entry, target: string, moved: boolean, cause: string): Entry {
  return { ...entry, state: 'ALIAS', target, moved, cause };
}

function deferSitemaps(draft: FrontierDraft<unknown>, urls: string[], root: string, depth: number): void {
  for (const url of depth > DEEPEST_SITEMAP ? [] : urls) {
    // A page may have linked to it, which made it a file.
    if ((draft.entry(url)?.state ?? 'FILE') !== 'FILE') continue;
    draft.put(newEntry(url, root, { state: 'DEFERRED', sitemap: true, depth }));
  }
}

function addressesIn(outcome: Outcome<unknown>): string[] {
  if (outcome.kind === 'miss') return [withPageNumber(outcome.visit.url, 1)];
  if (outcome.kind === 'redirect') return [outcome.target];
  return outcome.kind === 'page' ? [outcome.page.url, ...outcome.sitemaps] : outcome.sitemaps;
}

function tallyKeysOf(page: CrawledPage<WithLeads>, links: string[]): string[] {
  const { leads } = page.reading;
  return [
    twinsKeyOf(page),
    copiesKeyOf(page),
    ...(leads.listing ? [listingKeyOf(page)] : []),
    ...trapKeysOf({ url: page.url, leads }, links),
  ];
}

/** Two addresses are one page if they show the same, and their spelling or a canonical link says that they are. */
function twinsKeyOf({ url, reading: { leads } }: CrawledPage<WithLeads>): string {
  return `twins ${twinKeyOf(leads.canonical ?? url)} ${leads.content}`;
}

/** Two addresses are also one page if they differ only in their queries, and have the same source. */
function copiesKeyOf({ url, reading: { leads } }: CrawledPage<WithLeads>): string {
  return `copies ${pathOf(url)} ${leads.source}`;
}

function listingKeyOf({ url, reading: { leads } }: CrawledPage<WithLeads>): string {
  return `listing ${shapeOf(url)} ${leads.listing}`;
}
