import { kindOfSource, MAX_DATA_SOURCES } from '../../engine/Trace.ts';
import type { Reporter } from '../output/Reporter.ts';

/** Tells of the requests for JSON that pages draw their lists from, once for each path. */
export class DataSources {
  readonly #reporter: Reporter;
  readonly #paths = new Set<string>();

  constructor(reporter: Reporter) {
    this.#reporter = reporter;
  }

  offer(pageUrl: string, source: string | null | undefined): void {
    const path = source && kindOfSource(source);
    if (!path || this.#paths.has(path) || this.#paths.size === MAX_DATA_SOURCES) return;
    this.#paths.add(path);
    this.#reporter.note(
      `${pageUrl} draws its list from JSON. To get all its fields with no browser, give this address: ${source}`,
    );
  }
}
