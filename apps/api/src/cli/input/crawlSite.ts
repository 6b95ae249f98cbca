import { pipeline } from 'node:stream/promises';
import { counted } from '../../engine/counted.ts';
import type { SitePage } from '../../engine/hierarchy/index.ts';
import { compacter } from '../../engine/hierarchy/summary/compacter.ts';
import { readDocument } from '../../engine/html/index.ts';
import type { Page } from '../../engine/Page.ts';
import { isSetback } from '../../sources/browser/Rendering.ts';
import { checkStarted, crawl } from '../../sources/crawling/crawl.ts';
import type { CrawlSettings } from '../../sources/crawling/CrawlSettings.ts';
import { describeLeft } from '../../sources/crawling/describeLeft.ts';
import type { Entry, Frontier } from '../../sources/crawling/Frontier.ts';
import { MemoryFrontier } from '../../sources/crawling/MemoryFrontier.ts';
import { ASKS_FOR_LOGIN } from '../../sources/crawling/PageJudge.ts';
import { putEntries } from '../../sources/crawling/putEntries.ts';
import { Scope } from '../../sources/crawling/Scope.ts';
import { summarizeCrawledPage } from '../../sources/crawling/summarizeCrawledPage.ts';
import { ENDLESS_REDIRECTS } from '../../sources/crawling/Visitor.ts';
import { webAddress } from '../../sources/webAddress.ts';
import { OutputFile } from '../output/OutputFile.ts';
import type { Reporter } from '../output/Reporter.ts';
import type { CrawlFlags } from './crawlFlags.ts';
import { DataSources } from './DataSources.ts';
import type { EarlierPage } from './earlierTree.ts';
import { fetchedSheets } from './fetchedSheets.ts';
import { lossesSince } from './lossesSince.ts';
import { settingsOf, withAccess } from './withAccess.ts';

const WITHHOLDING_STATUSES = [401, 403, 408, 429];

type SummarizedPage = ReturnType<typeof summarizeCrawledPage> & { page: Page };

interface Watching {
  /** Sees the pages, with their style sheets, as they come, and so may see one that later gives way to its canonical address. */
  onPage?(page: Page, layout: number[]): void | Promise<void>;
  /** What the site now withholds of these pages is reported as a doubt. */
  earlier?: EarlierPage[];
}

/** Crawls from some addresses. It keeps only a summary of each page, and an entry for each address that it met. */
export async function crawlSite(
  typed: string[],
  flags: CrawlFlags,
  reporter: Reporter,
  { onPage, earlier = [] }: Watching = {},
): Promise<{ pages: SitePage[]; entries: Entry[] }> {
  const urls = typed.map((url) => webAddress(url));
  const settings = settingsOf(flags);
  const report = flags.report === undefined ? undefined : new OutputFile(flags.report, []);
  const scope = new Scope(urls, settings);
  const frontier = new MemoryFrontier<SummarizedPage>();
  const summaries = new Map<string, Required<SitePage>>();
  await putEntries(frontier, scope.starts);

  const compact = compacter();
  await withAccess(typed, flags, async (access) => {
    const warc = flags.warc
      ? await (await import('../output/WarcFile.ts')).WarcFile.open(flags.warc)
      : undefined;
    const sheets = fetchedSheets(access.client.get, urls, reporter);
    await crawl({
      ...access,
      settings,
      scope,
      frontier,
      read: (page) => ({ ...summarizeCrawledPage(readDocument(page), page.url), page }),
      past: {
        recall: async () => new Map(),
        loginAdvice: 'Give it again, with --cookies, --header or --steps.',
      },
      async onUpdate({ pages, counts: { FETCHED, QUEUED } }) {
        for (const { url, reading } of pages) {
          summaries.set(url, { ...compact(reading.summary), aliases: [] });
          await onPage?.({ ...reading.page, sheets: await sheets.of(reading.page) }, reading.leads.layout);
          await warc?.addPage(reading.page);
        }
        reporter.progress({
          stage: 'Crawling',
          done: FETCHED,
          total: Math.min(FETCHED + QUEUED, settings.maxPages),
        });
      },
    });
    await checkStarted(frontier);
    for (const { url, target } of await frontier.list('ALIAS')) {
      summaries.delete(url);
      summaries.get(target ?? '')?.aliases.push(url);
      if (target) await warc?.addAlias(url, target);
    }
    await warc?.finish(access.client.get);
  });
  await report?.write((out) => pipeline(reportLines(frontier), out));
  await reportProblems(frontier, reporter, new Set(earlier.map(({ url }) => url)));
  if (earlier.length > 0) {
    const titles = new Map([...summaries].map(([url, { title }]) => [url, title]));
    const crawled = { start: urls[0], titles, isMissed: await missedBy(frontier, scope, settings) };
    for (const [url, message] of lossesSince(earlier, crawled)) reporter.doubt(url, message);
  }
  return { pages: [...summaries.values()], entries: frontier.all() };
}

/** Tells the addresses in the crawl's scope that it never met. One that a limit stopped may not have got so far. */
async function missedBy(
  frontier: Frontier<SummarizedPage>,
  scope: Scope,
  { scope: kind, maxDepth }: CrawlSettings,
): Promise<(url: string) => boolean> {
  if (kind === 'list' || (await frontier.counts()).QUEUED > 0) return () => false;
  const lists = await Promise.all(
    (['FETCHED', 'ALIAS', 'FAILED', 'SKIPPED'] as const).map((state) => frontier.list(state)),
  );
  const [[first], , , skipped] = lists;
  if (skipped.some(({ depth }) => depth > (maxDepth ?? Infinity))) return () => false;
  const met = new Set(lists.flat().map(({ url }) => url));
  return (url) => !met.has(url) && scope.rootOver(url, first) !== undefined && !scope.exclusionOf(url);
}

async function* reportLines(frontier: Frontier<SummarizedPage>): AsyncGenerator<string> {
  for (const list of ['FAILED', 'SKIPPED', 'FILE', 'ALIAS'] as const) {
    for (const { url, cause, target, foundOn = null } of await frontier.list(list)) {
      yield `${JSON.stringify({ url, list, cause, target, foundOn })}\n`;
    }
  }
}

/** Whether the site has a page there that it did not give, or not whole. A broken link leads to none. */
function isWithheld({ state, status, cause }: Entry): boolean {
  if (state === 'FETCHED') return isSetback(cause ?? '');
  if (status === null) return cause !== ENDLESS_REDIRECTS;
  return status >= 500 || WITHHOLDING_STATUSES.includes(status);
}

async function reportProblems(
  frontier: Frontier<SummarizedPage>,
  reporter: Reporter,
  known: Set<string>,
): Promise<void> {
  const visited = [...(await frontier.list('FAILED')), ...(await frontier.list('FETCHED'))];
  const dataSources = new DataSources(reporter);
  for (const entry of visited) {
    const { url, state, cause, foundOn, trace } = entry;
    dataSources.offer(url, trace?.dataSource);
    const referrer = state === 'FAILED' && foundOn ? ` It is linked from ${foundOn}` : '';
    if (!cause) continue;
    if (isWithheld(entry) && known.has(url)) reporter.doubt(url, cause + referrer);
    else reporter[isWithheld(entry) ? 'leaveOut' : 'warn'](`${url}: ${cause}${referrer}`);
  }
  const counts = await frontier.counts();
  const skipped = await frontier.list('SKIPPED');
  for (const { url, cause } of skipped)
    if (cause === ASKS_FOR_LOGIN && known.has(url)) reporter.doubt(url, cause);
  const left = await describeLeft(
    counts,
    (causes) => skipped.filter(({ cause }) => causes.includes(cause ?? '')).length,
  );
  if (left) reporter.note(left.trim());
  if (counts.QUEUED > 0) {
    reporter.noteLimit(
      `The crawl stopped at ${counted(counts.FETCHED, 'page')}, with ${counted(counts.QUEUED, 'link')} still to follow. --max-pages sets the limit.`,
    );
  }
}
