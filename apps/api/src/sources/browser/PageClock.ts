import { counted } from '../../engine/counted.ts';
import { LimitError } from '../../engine/InputError.ts';

const LONGEST_STOP_MINUTES = 10;

/** The share of a page's time that may go on loading more. The rest is for reading what has come. */
const LOADING_SHARE = 0.75;

/** One page's time in the browser. It stands still while a request waits for its turn at a host. */
export class PageClock {
  readonly #limitSeconds: number;
  #stops = 0;
  #runMs = 0;
  #startMs = 0;
  #stoppedMs = 0;
  #readAt = performance.now();

  constructor(limitSeconds: number) {
    this.#limitSeconds = limitSeconds;
  }

  /** The milliseconds that it has run. */
  now(): number {
    const passed = performance.now() - this.#readAt;
    this.#readAt += passed;
    if (this.#stops > 0) this.#stoppedMs += passed;
    else this.#runMs += passed;
    return this.#runMs;
  }

  /** Gives the page its whole time again. */
  restart(): void {
    this.#startMs = this.now();
    this.#stoppedMs = 0;
  }

  async stopUntil(turn: Promise<unknown>): Promise<void> {
    this.now();
    this.#stops++;
    try {
      await turn;
    } finally {
      this.now();
      this.#stops--;
    }
  }

  /** Whether it is too late to load more. */
  get isLate(): boolean {
    return this.excess(LOADING_SHARE) !== undefined;
  }

  /** The limit of which more than `share` has been used, if there is one. */
  excess(share = 1): LimitError | undefined {
    if (this.now() - this.#startMs > share * this.#limitSeconds * 1000) {
      return new LimitError(`It took the browser more than ${counted(this.#limitSeconds, 'second')}.`);
    }
    return this.#stoppedMs > share * LONGEST_STOP_MINUTES * 60_000
      ? new LimitError(`At the crawl’s pace, it took the browser more than ${LONGEST_STOP_MINUTES} minutes.`)
      : undefined;
  }
}
