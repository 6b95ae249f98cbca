import { setTimeout as sleep } from 'node:timers/promises';
import type { PageClock } from './PageClock.ts';
import type { RenderOptions } from './RenderOptions.ts';

/** A request that is open for longer is taken for a long poll, which never ends. */
export const LONG_POLL_MS = 10_000;

export interface TurnOptions extends Pick<RenderOptions, 'inTurn'> {
  clock: PageClock;
  /** Aborted when the tab is closed, for whatever reason. */
  signal: AbortSignal;
}

/** Makes one tab's requests keep the crawl's pace. Each holds one of its host's turns until it has ended. */
export class RequestPacer {
  readonly #options: TurnOptions;
  readonly #held = new Map<string, AbortController>();

  constructor(options: TurnOptions) {
    this.#options = options;
  }

  /** Resolves when the request may be sent. */
  take(id: string, url: string): Promise<void> {
    const { inTurn, clock, signal } = this.#options;
    // A redirect has the id of the request that led to it.
    this.end(id);
    if (!inTurn) return Promise.resolve();
    const ended = new AbortController();
    this.#held.set(id, ended);
    const over = AbortSignal.any([signal, ended.signal]);
    return clock.stopUntil(
      new Promise<void>((begin, fail) => {
        inTurn(url, over, () => {
          begin();
          return sleep(LONG_POLL_MS, undefined, { signal: over });
        }).catch(fail);
      }),
    );
  }

  end(id: string): void {
    this.#held.get(id)?.abort();
    this.#held.delete(id);
  }
}
