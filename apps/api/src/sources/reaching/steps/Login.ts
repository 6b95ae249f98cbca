import { InputError } from '../../../engine/InputError.ts';
import { LOST_LOGIN } from '../../fetching/Credentials.ts';
import { concealing } from './concealing.ts';
import { Walk, type WalkOptions } from './Walk.ts';

/** A page may be closed to the account, which signing in again does not change. That is tried for so many in a row. */
const MAX_VAIN_TRIES = 3;

export type LoginOptions = Omit<WalkOptions, 'list' | 'values' | 'session'>;

/** Signs a crawl in by its steps, and again when its session is lost. */
export class Login {
  /** Takes the password out of a page that repeats it. */
  conceal: (html: string) => string;
  readonly #options: LoginOptions;
  /** The pages that ask for the password, whether or not one is signed in. */
  readonly #formUrls = new Set<string>();
  #current: Promise<void> | undefined;
  #vainTries = 0;
  #hasWorked = true;

  constructor(options: LoginOptions) {
    this.#options = options;
    this.conceal = concealing(options.client.session.password, '');
  }

  signIn(): Promise<void> {
    return (this.#current ??= this.#signInAnew());
  }

  /** Makes a visit. If it `isRefused`, it is made once more, after one new sign-in for all that were refused with it. */
  async during<Outcome>(
    url: string,
    visit: () => Promise<Outcome>,
    isRefused: (outcome: Outcome) => Promise<boolean>,
  ): Promise<Outcome> {
    const session = this.signIn();
    await session;
    const first = await visit();
    if (this.#options.steps.length === 0) return first;
    if (this.#formUrls.has(url) && url !== this.#options.start) return first;
    if (!(await isRefused(first))) {
      this.#hasWorked ||= session === this.#current;
      return first;
    }
    if (session === this.#current) {
      if (!this.#hasWorked || this.#vainTries === MAX_VAIN_TRIES) return first;
      this.#vainTries++;
      this.#hasWorked = false;
      this.#current = this.#signInAnew();
    }
    await this.#current;
    const second = await visit();
    if (!(await isRefused(second))) [this.#vainTries, this.#hasWorked] = [0, true];
    return second;
  }

  /** In a session of its own, since answers to requests that are under way would overwrite its cookies. */
  async #signInAnew(): Promise<void> {
    const { client, steps, signal } = this.#options;
    if (steps.length === 0) return;
    const session = client.session.fresh();
    const onPage: WalkOptions['onPage'] = (taken, shown, isLive) => {
      if (steps[taken]?.password) {
        this.#formUrls.add(shown.url);
        this.conceal = concealing(session.password, shown.document.source);
      }
      this.#options.onPage?.(taken, shown, isLive);
    };
    try {
      await new Walk({ ...this.#options, list: 'login', values: [], session, onPage }).run();
    } catch (error) {
      if (error instanceof InputError && !signal?.aborted && !this.#options.isTrial)
        error.message = `${LOST_LOGIN}. ${error.message}`;
      if (error instanceof InputError) error.message = this.conceal(error.message);
      throw error;
    }
    client.session.adopt(session);
  }
}
