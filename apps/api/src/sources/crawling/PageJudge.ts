import { LRUCache } from 'lru-cache';
import { InputError } from '../../engine/InputError.ts';
import { siteOf } from '../addresses.ts';
import { LOST_LOGIN } from '../fetching/Credentials.ts';
import type { Session } from '../fetching/Session.ts';
import { GONE_STATUSES, isStart, type CrawledPage, type Entry, type WithLeads } from './Frontier.ts';
import { LOSS, type Loss } from './judging/lossBetween.ts';
import { Templates, type Fit } from './judging/Templates.ts';
import { isBelieved, LEADS_ELSEWHERE } from './judging/verdicts.ts';
import { miss, type Outcome } from './Visitor.ts';

export const ASKS_FOR_LOGIN = 'It leads to a sign-in form.';
export const UNLIKE_ITS_TEMPLATE =
  'It has nothing in common with the pages around it, as an error or a check for robots would.';

const UNAUTHORIZED = 401;
/** One page may have been put behind another login. So many mean that the crawl's own is lost. */
const REFUSALS_OF_A_LOST_LOGIN = 3;
/** An error page may lead home, and back to itself. */
const MAX_LINKS_OF_AN_ERROR = 2;
/** A start page with a sign-in form and more links than this is a site's front door, with public pages behind it. */
const MAX_LINKS_OF_A_GATE = 5;
const REMEMBERED = 100;

/** The last good version of a page. */
export interface KnownPage<Read> {
  lossIn(page: CrawledPage<Read>, fit?: Fit): Promise<Loss | undefined>;
  /** For how long earlier crawls have doubted it for this cause. Null if the last one did not. */
  lastedMs(cause: string): number | null;
}

export interface Past<Read> {
  /** Those of these addresses that have given a page before. */
  recall(urls: string[]): Promise<Map<string, KnownPage<Read>>>;
  /** A sentence that says where the login is entered. */
  loginAdvice: string;
}

type VisitAgain<Read> = (entry: Entry) => Promise<Outcome<Read>>;

/**
 * Judges each visit against what its address gave before, and against its template. One that is in doubt is made
 * again, and then becomes a failure, so that the last good version stays. A lost login ends the crawl.
 */
export class PageJudge<Read extends WithLeads> {
  readonly #past: Past<Read>;
  readonly #session: Session;
  readonly #templates = new Templates();
  /** By their wording, the errors and notices that have stood in for known pages. A new page may be one too. */
  readonly #standIns = new LRUCache<string, Loss>({ max: REMEMBERED });
  readonly #targets = new LRUCache<string, Promise<Outcome<Read>>>({ max: REMEMBERED });
  /** Whether the site puts a sign-in box on its content, so that a short page with one may be content too. */
  #hasSignInBoxes: boolean | undefined;
  #soundCount = 0;
  #refusals = { known: 0, all: 0 };

  constructor(past: Past<Read>, session: Session) {
    this.#past = past;
    this.#session = session;
  }

  async judge(outcomes: Outcome<Read>[], visit: VisitAgain<Read>): Promise<Outcome<Read>[]> {
    const known = await this.#past.recall(outcomes.map(({ visit }) => visit.url));
    const doubtOf = (outcome: Outcome<Read>): Promise<string | undefined> =>
      this.#doubtOf(outcome, known.get(outcome.visit.url), visit);
    const doubts = await Promise.all(outcomes.map(doubtOf));
    for (const [index, outcome] of outcomes.entries()) if (!doubts[index]) this.#learn(outcome);
    const judged = await Promise.all(
      outcomes.map(async (first, index) => {
        const isKnown = known.has(first.visit.url);
        const isMissing = isKnown && first.kind === 'miss' && GONE_STATUSES.includes(first.status ?? 0);
        // A new page is looked at again, now that those that came with it are known.
        let doubt = doubts[index] ?? (isKnown ? undefined : this.#doubtOfNew(first));
        if (!isMissing && !doubt) return first;
        // A site has its sign-in page, and its members' pages, like any others that a crawl has no use for.
        const isExpected = !isKnown && !isStart(first.visit) && !this.#isTurnedAway(first);
        if (doubt === ASKS_FOR_LOGIN && isExpected) return missed(first, 'SKIPPED', doubt);
        const second = await visit(first.visit);
        doubt = await doubtOf(second);
        return doubt ? missed(second, 'FAILED', doubt) : second;
      }),
    );
    for (const outcome of judged) this.#checkLogin(outcome, known.has(outcome.visit.url));
    return judged;
  }

  #learn(outcome: Outcome<Read>): void {
    if (outcome.kind !== 'page') return;
    const { url, reading } = outcome.page;
    const { layout, onward, signIn } = reading.leads;
    this.#soundCount++;
    this.#hasSignInBoxes ||= signIn !== null;
    if (!isBare(outcome.page)) this.#templates.learn(url, layout, onward.length > 0);
  }

  async #doubtOf(
    outcome: Outcome<Read>,
    before: KnownPage<Read> | undefined,
    visit: VisitAgain<Read>,
  ): Promise<string | undefined> {
    const { url } = outcome.visit;
    const isSignedIn = this.#session.isSignedInAt(url);
    if (outcome.kind === 'miss' && outcome.target) {
      if (isSignedIn && (isStart(outcome.visit) || promisesReturn(outcome.target, url)))
        return ASKS_FOR_LOGIN;
      return before && LEADS_ELSEWHERE;
    }
    const end = before || isSignedIn ? await this.#endOf(outcome, visit) : outcome;
    if (end.kind !== 'page') return undefined;
    const { signIn, wording } = end.page.reading.leads;
    const isRedirected = end.page.url !== url;
    if (signIn === 'form' && (isRedirected || (isSignedIn && isStart(outcome.visit)))) return ASKS_FOR_LOGIN;
    if (!before) return this.#doubtOfNew(end);

    const loss = await before.lossIn(end.page, isRedirected ? undefined : this.#fitOf(end.page, end.visit));
    if (!loss) return undefined;
    if (signIn === 'form' && !this.#hasSignInBoxes) return ASKS_FOR_LOGIN;
    if (isRedirected)
      return isSignedIn && promisesReturn(end.page.url, url) ? ASKS_FOR_LOGIN : LEADS_ELSEWHERE;
    if (isBelieved(loss, before.lastedMs(loss))) return undefined;
    if (loss === LOSS.foreign || loss === LOSS.notice) this.#standIns.set(wording, loss);
    return loss;
  }

  #doubtOfNew(outcome: Outcome<Read>): string | undefined {
    if (outcome.kind !== 'page') return undefined;
    const { page, visit } = outcome;
    const { signIn, wording } = page.reading.leads;
    if (signIn === 'form') {
      const isGate = isStart(visit) && hasFewLinksWithinSite(page, MAX_LINKS_OF_A_GATE);
      if (isGate || (!isStart(visit) && this.#hasSignInBoxes === false)) return ASKS_FOR_LOGIN;
    }
    const isAlien = !isStart(visit) && !page.note && isBare(page) && this.#fitOf(page, visit) === 'alien';
    return this.#standIns.get(wording) ?? (isAlien ? UNLIKE_ITS_TEMPLATE : undefined);
  }

  #fitOf({ url, reading }: CrawledPage<Read>, { onward }: Entry): Fit | undefined {
    return this.#templates.fitOf(url, reading.leads.layout, onward);
  }

  /** Whether a crawl that has a login was sent from this address to another. */
  #isTurnedAway(outcome: Outcome<Read>): boolean {
    const { url } = outcome.visit;
    return this.#session.isSignedInAt(url) && (outcome.kind !== 'page' || outcome.page.url !== url);
  }

  /** What is at the other end of a redirect. Many may lead to one address, which is asked for once. */
  async #endOf(outcome: Outcome<Read>, visit: VisitAgain<Read>): Promise<Outcome<Read>> {
    if (outcome.kind !== 'redirect') return outcome;
    const { target: url, root } = outcome;
    const entry = { ...outcome.visit, url, root, validators: undefined };
    const end = this.#targets.get(url) ?? visit(entry);
    this.#targets.set(url, end);
    return end;
  }

  #checkLogin(outcome: Outcome<Read>, isKnown: boolean): void {
    const { visit } = outcome;
    if (outcome.kind !== 'miss' || !this.#session.isSignedInAt(visit.url)) return;
    if (outcome.cause !== ASKS_FOR_LOGIN && outcome.status !== UNAUTHORIZED) return;
    const isKnownRefused = isKnown && ++this.#refusals.known >= REFUSALS_OF_A_LOST_LOGIN;
    // With no past to go by, it takes more of them than the site has given pages.
    const isMostRefused = ++this.#refusals.all > Math.max(this.#soundCount, REFUSALS_OF_A_LOST_LOGIN);
    if (!isStart(visit) && !isKnownRefused && !isMostRefused) return;
    throw new InputError(`${LOST_LOGIN}: ${visit.url} asks to sign in. ${this.#past.loginAdvice}`);
  }
}

function missed<Read>(
  { visit, root }: Outcome<Read>,
  state: 'FAILED' | 'SKIPPED',
  cause: string,
): Outcome<Read> {
  return { visit, root, ...miss(state, cause) };
}

function hasFewLinksWithinSite({ url, reading }: CrawledPage<WithLeads>, most: number): boolean {
  const site = siteOf(url);
  let count = 0;
  return reading.leads.links.every((link) => siteOf(link) !== site || ++count <= most);
}

/** Whether it says little and leads nowhere. */
function isBare(page: CrawledPage<WithLeads>): boolean {
  return page.reading.leads.isShort && hasFewLinksWithinSite(page, MAX_LINKS_OF_AN_ERROR);
}

/** Whether a redirect's target is told where to send the reader back to, as a place to sign in is. */
function promisesReturn(target: string, from: string): boolean {
  const { origin, pathname, search } = new URL(from);
  return [...new URL(target).searchParams.values()].some(
    (value) => value.startsWith(origin) || value === pathname + search,
  );
}
