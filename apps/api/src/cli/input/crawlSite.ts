import { counted } from '../../engine/counted.ts';
import { summarizePage, type SitePage } from '../../engine/hierarchy/index.ts';
import { crawl } from '../../sources/crawl.ts';
import { SkipCount } from '../../sources/SkipCount.ts';
import { MAX_CRAWLED_PAGES, type InputOptions } from '../options.ts';
import type { Reporter } from '../output/Reporter.ts';
import { fetcherFor } from './fetchPage.ts';

/** Crawls from `url`, and keeps only a summary of each page. */
export async function crawlSite(
  url: string,
  { maxPages = MAX_CRAWLED_PAGES, network }: InputOptions,
  reporter: Reporter,
): Promise<SitePage[]> {
  const fetcher = fetcherFor(url, network);
  const pages = new Map<string, Required<SitePage>>();
  let queued = 0;
  const skipped = new SkipCount();
  try {
    for await (const event of crawl(url, { fetcher, maxPages, read: summarizePage })) {
      if (event.kind === 'alias') {
        pages.get(event.target)?.aliases.push(event.url);
        continue;
      }
      if (event.kind === 'page') pages.set(event.page.url, { ...event.reading, aliases: event.aliases });
      if (event.kind === 'failure') reporter.warn(`${event.url}: ${event.cause}`);
      if (event.kind === 'skip') skipped.add(event.cause);
      queued = event.queued;
      reporter.progress({
        stage: 'Crawling',
        done: pages.size,
        total: Math.min(pages.size + queued, maxPages),
      });
    }
  } finally {
    await fetcher.close();
  }
  if (skipped.summary()) reporter.note(skipped.summary().trim());
  if (pages.size === maxPages && queued > 0) {
    reporter.note(
      `The crawl stopped at ${counted(maxPages, 'page')}, with ${counted(queued, 'link')} still to follow. --max-pages sets the limit.`,
    );
  }
  return [...pages.values()];
}
