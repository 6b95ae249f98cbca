import { setTimeout as sleep } from 'node:timers/promises';
import type { RunningJob } from '../jobs/RunningJob.ts';

/** The pause between calls. Without it the features would query the database after every batch, and slow the crawl. */
const PAUSE_MS = 1000;

/** Tells the other subjects of a crawl's new pages, one call at a time. They neither slow the crawl nor fail it. */
export class NewPageNotifier {
  readonly #job: RunningJob;
  readonly #ending = new AbortController();
  #notifying = Promise.resolve();
  #isDue = false;

  constructor(job: RunningJob) {
    this.#job = job;
  }

  notify(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    this.#notifying = this.#notifying.then(async () => {
      await this.#notifyFeatures();
      await sleep(PAUSE_MS, undefined, { signal: this.#ending.signal }).catch(() => {});
    });
  }

  /** Waits for the outstanding calls, without pausing between them. Called when the crawl ends. */
  flush(): Promise<void> {
    this.#ending.abort();
    return this.#notifying;
  }

  async #notifyFeatures(): Promise<void> {
    const { workspace, signal } = this.#job;
    this.#isDue = false;
    for (const { onPagesStored } of workspace.features) {
      await onPagesStored?.(this.#job).catch((error: unknown) => {
        if (!signal.aborted) workspace.log.error(error, 'Newly crawled pages were not taken up.');
      });
    }
  }
}

declare module '../node/Workspace.ts' {
  interface Feature {
    /** A crawl has stored more pages, and goes on meanwhile. Those that come during a call share the next one. */
    onPagesStored?(job: RunningJob): Promise<void>;
  }
}
