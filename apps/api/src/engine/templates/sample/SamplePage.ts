import { PageIndex } from '../../extraction/page/PageIndex.ts';
import type { Page } from '../../Page.ts';
import { layoutOf, type Layout } from '../../layout/layoutOf.ts';
import { runningParagraphsIn } from './workload.ts';

/** A page that stands for its template, read once for all the rules that are tried on it. */
export interface SamplePage extends Page {
  /** Its index among the site's pages. */
  number: number;
  index: PageIndex;
  layout: Layout;
  /** How many it has in running text. */
  paragraphs: number;
}

export function readSamplePage(page: Page, number: number): SamplePage {
  const index = new PageIndex(page);
  return {
    ...page,
    number,
    index,
    layout: layoutOf(index.document),
    paragraphs: runningParagraphsIn(index.document),
  };
}
