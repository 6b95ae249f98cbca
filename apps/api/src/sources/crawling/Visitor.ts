import { acts, ACTS } from '../../engine/acts.ts';
import { partsOf } from '../../engine/fragments.ts';
import { InputError } from '../../engine/InputError.ts';
import { isFromJson } from '../../engine/isFromJson.ts';
import type { Page } from '../../engine/Page.ts';
import type { Trace } from '../../engine/Trace.ts';
import type { RenderResult } from '../browser/Rendering.ts';
import { NoAnswerError } from '../fetching/explainFault.ts';
import { describeStatus, MAX_REDIRECTS, TooSlowError } from '../fetching/Fetcher.ts';
import { ForbiddenError, isPassing } from '../fetching/PoliteClient.ts';
import { isHtml, mayBePage } from '../mediaTypes.ts';
import { sourceOf } from '../reaching/sourceOf.ts';
import type { CrawlOptions } from './crawl.ts';
import {
  isStart,
  type CrawledPage,
  type Entry,
  type WithLeads,
  type Validators,
  type Visit,
} from './Frontier.ts';
import { Outage } from './Outage.ts';
import { plainAddress } from './plainAddress.ts';
import { MAX_SITEMAP_BYTES, readSitemap, type Sitemap } from './readSitemap.ts';
import { SessionParameters } from './SessionParameters.ts';

export const ENDLESS_REDIRECTS = 'Its redirects never reach a page.';
export const NOT_TRIED = 'It was not tried, since the site had stopped answering.';
const USUAL_SITEMAP = '/sitemap.xml';
/** A redirect chain may pass the same address twice while it sets cookies. More than that is a loop. */
const MAX_VISITS_TO_AN_ADDRESS = 3;
export const REFUSED_STATUSES = [401, 403];
const NOT_MODIFIED = 304;
const PERMANENT_STATUSES = [301, 308];
const NO_VALIDATORS: Validators = { etag: null, lastModified: null };
const NO_SUCH_STATE: Miss = {
  kind: 'miss',
  state: 'FAILED',
  status: 404,
  cause: 'The site’s list, or the crawl’s steps, no longer lead to this page.',
};

type Miss = {
  kind: 'miss';
  state: 'FAILED' | 'FILE' | 'SKIPPED';
  cause: string;
  status?: number;
  /** Whether the site gave no answer, or one that may soon be another. */
  mayPass?: boolean;
  /** Where it redirects, if that is outside the crawl. */
  target?: string;
};
type Redirect = { kind: 'redirect'; target: string; moved: boolean; status?: number };
type Found<Read> = { kind: 'page'; page: CrawledPage<Read>; sitemaps: string[] };

/** What came of a visit. Its `root` is that of where it ended up. */
export type Outcome<Read> = { visit: Entry; root: string } & (
  Found<Read> | Redirect | Miss | ({ kind: 'sitemap' } & Sitemap)
);

/** Finds out what is at the addresses of one site. It decides nothing that depends on other visits. */
export class Visitor<Read extends WithLeads> {
  readonly #options: CrawlOptions<Read>;
  readonly #outage: Outage;
  readonly #sessionParameters: SessionParameters;
  readonly #withPage = new WeakSet<Visit>();

  constructor(options: CrawlOptions<Read>) {
    this.#options = options;
    this.#outage = new Outage(options.client, options.signal);
    this.#sessionParameters = new SessionParameters(options.client);
  }

  visit(visit: Visit): Promise<Outcome<Read>> {
    const login = this.#options.states.stepper?.login;
    const persist = (): Promise<Outcome<Read>> => this.#persist(visit);
    return login ? login.during(visit.url, persist, (outcome) => this.#isRefused(outcome)) : persist();
  }

  /** Whether signing in again might give something else. Steps fail in many ways once their session is lost. */
  async #isRefused(outcome: Outcome<Read>): Promise<boolean> {
    const { visit, root } = outcome;
    const end =
      outcome.kind === 'redirect' && !outcome.moved && !partsOf(visit.url).state
        ? await this.#try({ ...visit, url: outcome.target, root, validators: undefined })
        : outcome;
    if (end.kind === 'page') return end.page.reading.leads.signIn === 'form';
    if (end.kind !== 'miss') return false;
    return end.status ? REFUSED_STATUSES.includes(end.status) : partsOf(visit.url).state !== '';
  }

  async #persist(visit: Visit): Promise<Outcome<Read>> {
    const outcome = await this.#try(visit);
    const mayPass = outcome.kind === 'miss' && outcome.mayPass;
    return mayPass && (await this.#outage.hasPassed(visit.url)) ? this.#try(visit) : outcome;
  }

  /** Whether the page has been downloaded, so that only rendering and parsing are left. */
  hasPageOf(visit: Visit): boolean {
    return this.#withPage.has(visit);
  }

  async #try(visit: Visit): Promise<Outcome<Read>> {
    const trace: Trace = { hops: [] };
    const start = { visit: { ...visit, trace }, root: visit.root };
    if (await this.#outage.lasts()) {
      return { ...start, ...miss('FAILED', NOT_TRIED) };
    }
    try {
      const found = await (visit.sitemap ? this.#readSitemap(visit.url) : this.#follow(visit, trace));
      if (found.kind === 'sitemap') trace.listed = found.pages;
      return { ...start, ...found };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const mayPass = error instanceof NoAnswerError || error instanceof TooSlowError;
      return {
        ...start,
        ...miss(error instanceof ForbiddenError ? 'SKIPPED' : 'FAILED', error.message),
        mayPass,
      };
    }
  }

  /**
   * A redirect for good, or to an address that the crawl knows, ends the visit, so that its target is fetched once.
   * Any other is followed on the spot: it may only be there to set a cookie, and then lead back.
   */
  async #follow(visit: Visit, trace: Trace): Promise<(Found<Read> | Redirect | Miss) & { root?: string }> {
    const { scope, frontier } = this.#options;
    const trail = [visit.url];
    let root: string | undefined = visit.root;
    for (let url = visit.url; ; trail.push(url)) {
      const step = await this.#fetch(url, visit, trace);
      if (step.kind !== 'redirect') return { ...step, root };
      trace.hops.push({ url, status: step.status ?? 200, target: plainAddress(step.target) ?? step.target });
      if (visit.redirects + trail.length > MAX_REDIRECTS) return miss('FAILED', ENDLESS_REDIRECTS);

      // The site may redirect in order to add back a parameter that `plainAddress` removed.
      url = plainAddress(step.target) ?? step.target;
      if (trail.includes(url)) url = step.target;
      if (trail.filter((earlier) => earlier === url).length === MAX_VISITS_TO_AN_ADDRESS)
        return miss('FAILED', ENDLESS_REDIRECTS);
      const moved = step.moved && trail.length === 1;
      root = scope.rootAfter(visit, url, moved);
      if (root === undefined)
        return { ...miss('SKIPPED', `It redirects to ${url}, which is outside the crawl.`), target: url };
      if (trail.some((earlier) => plainAddress(earlier) === plainAddress(url))) continue;
      const isExcluded = !isStart(visit) && scope.exclusionOf(url) !== undefined;
      if (moved || isExcluded || (await frontier.has(url)))
        return { kind: 'redirect', target: url, moved, root };
    }
  }

  async #fetch(url: string, visit: Visit, trace: Trace): Promise<Found<Read> | Redirect | Miss> {
    const { client, reload, states } = this.#options;
    if (!isStart(visit) && acts(url, client.session.isSignedInAt(url))) return miss('SKIPPED', ACTS);
    if (partsOf(url).state) {
      const state = await states.at(url);
      return state ? this.#read(url, state, visit, NO_VALIDATORS, trace) : NO_SUCH_STATE;
    }
    // Feeds and JSON are no part of a site's pages, unless the crawl was pointed at their first page.
    const accepts = visit.depth === 0 ? mayBePage : isHtml;
    const known = url === visit.url ? visit.validators : undefined;
    const fetched = await client.getOnce(url, { accepts, headers: conditionsOf(known) });
    const { status, location, mediaType, headers } = fetched;
    trace.milliseconds = fetched.milliseconds;
    if (status !== NOT_MODIFIED) trace.robots = headers['x-robots-tag'] ?? null;

    if (location)
      return { kind: 'redirect', target: location, moved: PERMANENT_STATUSES.includes(status), status };
    if (status === NOT_MODIFIED && known && reload)
      return this.#improve(await reload(url), visit, known, trace);
    if (!fetched.ok) return failure(fetched.status);
    const source = accepts(mediaType) && sourceOf(fetched);
    if (!source) return miss('FILE', `It is ${mediaType}, not a page.`);
    await this.#sessionParameters.learnFrom(visit.url, source.html);
    const page = { ...source, url: this.#sessionParameters.strip(plainAddress(url) ?? url) };
    // JSON may name its next page in a header, which can change while its body does not.
    const validators =
      source.note || (headers.link && isFromJson(source.html))
        ? NO_VALIDATORS
        : { etag: headers.etag ?? null, lastModified: headers['last-modified'] ?? null };
    return this.#improve(page, visit, validators, trace);
  }

  async #improve(
    page: Page & { note?: string },
    visit: Visit,
    validators: Validators,
    trace: Trace,
  ): Promise<Found<Read> | Redirect> {
    this.#outage.notePage(page.url);
    this.#withPage.add(visit);
    const improved = await this.#options.states.improve(page);
    return this.#read(page.url, { ...improved, note: improved.note ?? page.note }, visit, validators, trace);
  }

  async #read(
    url: string,
    shown: RenderResult,
    visit: Visit,
    validators: Validators,
    trace: Trace,
  ): Promise<Found<Read> | Redirect> {
    const { read } = this.#options;
    const { html, rendered, note = null, redirect } = shown;
    trace.dataSource = shown.dataSource ?? null;
    const scripted = redirect && plainAddress(redirect);
    if (scripted && scripted !== url) return { kind: 'redirect', target: scripted, moved: false };
    const reading = await read({ url, html: this.#sessionParameters.strip(html) });
    const { refresh, canonical } = reading.leads;
    if (refresh) return { kind: 'redirect', target: refresh, moved: refresh === canonical };
    const sitemaps = isStart(visit) && !isFromJson(html) ? await this.#sitemapsOf(url) : [];
    // What a browser makes of a page can change while its source does not.
    const kept = rendered ? NO_VALIDATORS : validators;
    return { kind: 'page', page: { url, reading, note, ...kept }, sitemaps };
  }

  async #sitemapsOf(url: string): Promise<string[]> {
    const { client, settings } = this.#options;
    if (!settings.sitemaps || settings.scope === 'list' || settings.maxDepth !== null) return [];
    const { sitemaps } = await client.robots.rulesFor(url);
    const named = sitemaps.length > 0 ? sitemaps : [USUAL_SITEMAP];
    return named.flatMap((href) => plainAddress(URL.parse(href, url)?.href ?? '') ?? []);
  }

  async #readSitemap(url: string): Promise<({ kind: 'sitemap' } & Sitemap) | Miss> {
    const { client } = this.#options;
    const { origin } = new URL(url);
    // A missing sitemap is no failure if its address was only a guess.
    const isGuess =
      url === origin + USUAL_SITEMAP && (await client.robots.rulesFor(url)).sitemaps.length === 0;
    const none = { kind: 'sitemap' as const, pages: [], sitemaps: [] };
    try {
      const fetched = await client.get(url, { maxBytes: MAX_SITEMAP_BYTES });
      if (!fetched.ok) return isGuess ? none : failure(fetched.status);
      return { kind: 'sitemap', ...(await readSitemap(fetched.bytes, fetched.url)) };
    } catch (error) {
      if (isGuess && error instanceof InputError) return none;
      throw error;
    }
  }
}

export function miss(state: Miss['state'], cause: string): Miss {
  return { kind: 'miss', state, cause };
}

function failure(status: number): Miss {
  return { ...miss('FAILED', describeStatus(status)), status, mayPass: isPassing(status) };
}

function conditionsOf(validators?: Validators): Record<string, string> {
  return {
    ...(validators?.etag && { 'if-none-match': validators.etag }),
    ...(validators?.lastModified && { 'if-modified-since': validators.lastModified }),
  };
}
