import { LimitError } from '../../InputError.ts';
import type { Page } from '../../Page.ts';
import type { OnProgress } from '../../Progress.ts';
import { PageIndex } from '../page/PageIndex.ts';
import { sightOf, type Rule } from '../rules/Rule.ts';

/** Reads the training pages, and reports the progress. */
export function indexPages(pages: Page[], onProgress?: OnProgress): PageIndex[] {
  return pages.map((page, index) => {
    onProgress?.({ stage: 'Reading pages', done: index, total: pages.length });
    try {
      return new PageIndex(page);
    } catch (error) {
      throw error instanceof LimitError ? new LimitError(`${page.url}: ${error.message}`) : error;
    }
  });
}

/** Reads pages as a rule sees them. */
export function indexPagesFor(rule: Rule, pages: Page[], onProgress?: OnProgress): PageIndex[] {
  return indexPages(pages, onProgress).map((page) => page.inSight(sightOf(rule)));
}
