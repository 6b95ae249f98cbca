import type { Page } from '../../engine/Page.ts';
import { decodePage, type RawPage } from '../../sources/RawPage.ts';
import { describeError } from '../output/describeError.ts';

/** Work that is done on each page by itself, and so can be done on any thread. */
export interface PageTask<Setting, Result> {
  /** The module whose default export this is, from which a thread loads it. */
  moduleUrl: string;
  run: (page: Page, setting: Setting) => Result;
}

export type Outcome<Result> = { result: Result } | { fault: string };

/** Runs work on a page. Any error becomes that page's fault, so that the other pages go on. */
export async function attempt<Result>(raw: RawPage, run: (page: Page) => Result): Promise<Outcome<Result>> {
  try {
    return { result: run(await decodePage(raw)) };
  } catch (error) {
    return { fault: `${raw.place}: ${describeError(error)}` };
  }
}
