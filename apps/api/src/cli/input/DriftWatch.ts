import { checkRule, type Symptom } from '../../engine/extraction/drift/checkRule.ts';
import { NO_RECORDS } from '../../engine/extraction/drift/faultOfRecords.ts';
import type { Rule } from '../../engine/extraction/index.ts';
import type { Page } from '../../engine/Page.ts';
import type { RawPage } from '../../sources/RawPage.ts';
import { attempt } from '../work/PageTask.ts';
import { SAMPLE_PAGES } from './samplePages.ts';

/** The size of the sample: enough to check a layout, and cheap beside a long run. */
const SAMPLE_BYTES = 800_000;

/** Keeps the first pages of a run, to tell afterwards whether their layout still is the rule's. */
export class DriftWatch {
  readonly #sample: RawPage[] = [];
  #bytes = 0;

  async *watching(pages: AsyncGenerator<RawPage>): AsyncGenerator<RawPage> {
    for await (const raw of pages) {
      if ('bytes' in raw && this.#sample.length < SAMPLE_PAGES && this.#bytes < SAMPLE_BYTES) {
        this.#sample.push(raw);
        this.#bytes += raw.bytes.length;
      }
      yield raw;
    }
  }

  /** The first pages may well be of other templates, so it is no symptom that they have no records. */
  async symptoms(rule: Rule): Promise<Symptom[]> {
    const pages: Page[] = [];
    for (const raw of this.#sample) await attempt(raw, (page) => pages.push(page));
    return checkRule(rule, pages).filter(({ message }) => message !== NO_RECORDS);
  }
}
