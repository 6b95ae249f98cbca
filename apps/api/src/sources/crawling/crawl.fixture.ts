import { readDocument } from '../../engine/html/index.ts';
import type { Page } from '../../engine/Page.ts';
import { parseSteps } from '../../engine/steps/parseSteps.ts';
import { credentialsFor, type TypedCredentials } from '../fetching/Credentials.ts';
import { parseNetwork } from '../fetching/network.ts';
import { Web } from './Web.ts';
import { checkStarted, crawl } from './crawl.ts';
import { USUAL_SETTINGS, type CrawlSettings } from './CrawlSettings.ts';
import { MemoryFrontier } from './MemoryFrontier.ts';
import { putEntries } from './putEntries.ts';
import { Scope } from './Scope.ts';
import { summarizeCrawledPage } from './summarizeCrawledPage.ts';

interface Options extends Partial<CrawlSettings> {
  moreUrls?: string[];
  network?: string;
  proxy?: string;
  browser?: string;
  credentials?: TypedCredentials;
  signal?: AbortSignal;
  steps?: unknown;
}

/** Crawls in memory. Gives the pages in order, and a line on each address that gave none, all without the origin. */
export async function crawlFrom(url: string, options: Options = {}) {
  const { network = '127.0.0.0/8', proxy, browser, signal, moreUrls = [] } = options;
  const settings: CrawlSettings = { ...USUAL_SETTINGS, render: 'never', sitemaps: false, ...options };
  const web = new Web({ network: parseNetwork([network]), proxy, browser });
  const scope = new Scope([new URL(url).href, ...moreUrls], settings);
  const frontier = new MemoryFrontier<ReturnType<typeof summarizeCrawledPage>>();
  const short = (text: string) => text.replaceAll(new URL(url).origin, '');
  const html: Record<string, string> = {};
  const read = (page: Page) => {
    html[short(page.url)] = page.html;
    return summarizeCrawledPage(readDocument(page.html), page.url);
  };
  const past = { recall: async () => new Map(), loginAdvice: 'Sign in again.' };
  const steps = { ...parseSteps(options.steps ?? []), start: new URL(url).href };
  await putEntries(frontier, scope.starts);
  await web
    .withAccess(
      { settings, signal, steps, credentials: credentialsFor(url, options.credentials) },
      (access) => crawl({ ...access, settings, scope, frontier, read, past, onUpdate() {} }),
    )
    .finally(() => web.close());
  await checkStarted(frontier);

  const states = ['ALIAS', 'FAILED', 'SKIPPED', 'FILE'] as const;
  const others = (await Promise.all(states.map((state) => frontier.list(state)))).flat();
  return {
    html,
    pages: (await frontier.list('FETCHED')).map(({ url }) => short(url)),
    others: others.map(({ state, url, target, cause }) =>
      short(target ? `${url} -> ${target}` : `${state} ${url}: ${cause}`),
    ),
  };
}
