import { LRUCache } from 'lru-cache';
import { InputError } from '../../engine/InputError.ts';
import type { Session } from '../fetching/Session.ts';
import { GONE_STATUSES, isStart, type CrawledPage, type Entry, type WithLeads } from './Frontier.ts';
import { LOSS, type Loss } from './judging/lossBetween.ts';
import { isBelieved, LEADS_ELSEWHERE } from './judging/verdicts.ts';
import { miss, type Outcome } from './Visitor.ts';

/** How the error of a crawl that has lost its login begins. */
export const LOST_LOGIN = 'The login has expired or is wrong';
export const ASKS_FOR_LOGIN = 'It leads to a sign-in form.';

const UNAUTHORIZED = 401;
/** One page may have been put behind another login. So many mean that the crawl's own is lost. */
const REFUSALS_OF_A_LOST_LOGIN = 3;
const REMEMBERED = 100;

/** The last good version of a page. */
export interface KnownPage<Read> {
  lossIn(page: CrawledPage<Read>): Promise<Loss | undefined>;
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
 * Judges each visit against what its address gave before. One that is in doubt is made again, and then becomes a
 * failure, so that the last good version stays. A lost login ends the crawl.
 */
export class PageJudge<Read extends WithLeads> {
  readonly #past: Past<Read>;
  readonly #session: Session;
  /** By their wording, the errors and notices that have stood in for known pages. A new page may be one too. */
  readonly #standIns = new LRUCache<string, Loss>({ max: REMEMBERED });
  readonly #targets = new LRUCache<string, Promise<Outcome<Read>>>({ max: REMEMBERED });
  #refusals = 0;

  constructor(past: Past<Read>, session: Session) {
    this.#past = past;
    this.#session = session;
  }

  async judge(outcomes: Outcome<Read>[], visit: VisitAgain<Read>): Promise<Outcome<Read>[]> {
    const known = await this.#past.recall(outcomes.map(({ visit }) => visit.url));
    const judged = await Promise.all(
      outcomes.map(async (first) => {
        const before = known.get(first.visit.url);
        const isMissing = before && first.kind === 'miss' && GONE_STATUSES.includes(first.status ?? 0);
        if (!isMissing && !(await this.#doubtOf(first, before, visit))) return first;
        const second = await visit(first.visit);
        const doubt = await this.#doubtOf(second, before, visit);
        return doubt ? { visit: second.visit, root: second.root, ...miss('FAILED', doubt) } : second;
      }),
    );
    for (const outcome of judged) this.#checkLogin(outcome, known.has(outcome.visit.url));
    return judged;
  }

  async #doubtOf(
    outcome: Outcome<Read>,
    before: KnownPage<Read> | undefined,
    visit: VisitAgain<Read>,
  ): Promise<string | undefined> {
    const { url } = outcome.visit;
    const isSignedIn = this.#session.isSignedInAt(url);
    const end = before || isSignedIn ? await this.#endOf(outcome, visit) : outcome;
    if (end.kind !== 'page') return undefined;
    const { isSignIn, wording } = end.page.reading.leads;
    const isRedirected = end.page.url !== url;
    if (isSignIn && (isRedirected || (isSignedIn && isStart(outcome.visit)))) return ASKS_FOR_LOGIN;
    if (!before) return this.#standIns.get(wording);

    const loss = await before.lossIn(end.page);
    if (!loss) return undefined;
    if (isSignIn) return ASKS_FOR_LOGIN;
    if (isRedirected) return LEADS_ELSEWHERE;
    if (isBelieved(loss, before.lastedMs(loss))) return undefined;
    if (loss === LOSS.foreign || loss === LOSS.notice) this.#standIns.set(wording, loss);
    return loss;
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
    if (!isStart(visit) && !(isKnown && ++this.#refusals >= REFUSALS_OF_A_LOST_LOGIN)) return;
    throw new InputError(`${LOST_LOGIN}: ${visit.url} asks to sign in. ${this.#past.loginAdvice}`);
  }
}
