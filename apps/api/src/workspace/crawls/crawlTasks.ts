import { readDocument } from '../../engine/html/index.ts';
import type { Page } from '../../engine/Page.ts';
import { assetsOf } from '../../engine/view/index.ts';
import { lossBetween, type Circumstances, type Loss } from '../../sources/crawling/judging/lossBetween.ts';
import type { Leads } from '../../sources/crawling/leadsOf.ts';
import { summarizeCrawledPage } from '../../sources/crawling/summarizeCrawledPage.ts';
import { unpackSummaries } from '../pages/packedSummaries.ts';
import { packPage, type PackedPage } from '../pages/pageTasks.ts';

/** Everything that is needed from a crawled page, so that it is parsed only once. */
export interface PackedCrawledPage extends PackedPage {
  leads: Leads;
  /** The addresses of its styles, fonts and images. */
  assets: string[];
}

export function readCrawledPageTask(page: Page): PackedCrawledPage {
  const document = readDocument(page);
  const { summary, leads } = summarizeCrawledPage(document, page.url);
  return {
    ...packPage(page, { ...summary, layout: leads.layout }),
    leads,
    assets: assetsOf(document.inSight('all'), page.url),
  };
}

export function findLossTask(input: Circumstances & { before: Page; now: Page }): Loss | undefined {
  const [before, now] = [input.before, input.now].map((page) => readDocument(page).inSight('all'));
  return lossBetween(before, now, input);
}

/** For each page, the wanted addresses that it links to. `wanted` has each under all its spellings. */
export function findReferrersTask({
  summaries,
  wanted,
}: {
  summaries: Uint8Array[];
  wanted: Map<string, string>;
}): string[][] {
  return summaries
    .flatMap((packed) => unpackSummaries(packed))
    .map(({ links }) => [...new Set(links.flatMap(({ url }) => wanted.get(url) ?? []))]);
}
