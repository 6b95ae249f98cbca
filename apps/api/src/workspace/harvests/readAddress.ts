import pLimit from 'p-limit';
import { InputError, LimitError } from '../../engine/InputError.ts';
import type { Page } from '../../engine/Page.ts';
import { checkReadOptions, type ReadOptions } from '../../engine/reading/index.ts';
import { crawl } from '../../sources/crawling/crawl.ts';
import { USUAL_SETTINGS } from '../../sources/crawling/CrawlSettings.ts';
import type { Leads } from '../../sources/crawling/leadsOf.ts';
import { MemoryFrontier } from '../../sources/crawling/MemoryFrontier.ts';
import { putEntries } from '../../sources/crawling/putEntries.ts';
import { Scope } from '../../sources/crawling/Scope.ts';
import type { WebAccess } from '../../sources/crawling/Web.ts';
import { decodeText } from '../../sources/decodeText.ts';
import { credentialsFor } from '../../sources/fetching/Credentials.ts';
import { fetchAsset } from '../../sources/fetching/fetchAsset.ts';
import { SiteSheets } from '../../sources/SiteSheets.ts';
import { webAddress } from '../../sources/webAddress.ts';
import { readCrawledPageTask } from '../crawls/crawlTasks.ts';
import { perNode } from '../node/perNode.ts';
import type { Workspace } from '../node/Workspace.ts';
import { pageReadingTask } from '../pages/readingTasks.ts';

const TIMEOUT_SECONDS = 50;
/** Each may start a browser. */
const AT_ONCE = 4;
const SETTINGS = { ...USUAL_SETTINGS, scope: 'list', maxPages: 1 } as const;

const turns = perNode(() => pLimit(AT_ONCE));

export type AddressReading = ReturnType<typeof pageReadingTask> & { url: string; warning: string | null };

/** Fetches one page as a crawl would, and reads it. Nothing is stored. */
export async function readAddress(
  workspace: Workspace,
  typed: string,
  options: ReadOptions,
): Promise<AddressReading> {
  const url = webAddress(typed.trim());
  checkReadOptions(options);
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  const access = { settings: SETTINGS, credentials: credentialsFor(typed.trim()), signal };
  try {
    const { page, warning } = await turns(workspace)(() =>
      workspace.web.withAccess(access, (granted) => fetchPage(workspace, granted, url)),
    );
    return { url: page.url, warning, ...(await workspace.engine.run(pageReadingTask, { page, ...options })) };
  } catch (error) {
    if (!signal.aborted) throw error;
    throw new LimitError(`${url} was not fetched within ${TIMEOUT_SECONDS} seconds. Try again later.`);
  }
}

async function fetchPage(
  { engine }: Workspace,
  access: WebAccess,
  url: string,
): Promise<{ page: Page; warning: string | null }> {
  const scope = new Scope([url], SETTINGS);
  const frontier = new MemoryFrontier<{ leads: Leads; page: Page }>();
  const found: { page: Page; warning: string | null }[] = [];
  await putEntries(frontier, scope.starts);
  await crawl({
    ...access,
    settings: SETTINGS,
    scope,
    frontier,
    read: async (page) => ({ leads: (await engine.run(readCrawledPageTask, page)).leads, page }),
    past: { recall: async () => new Map(), loginAdvice: 'Check the name and password in the address.' },
    onUpdate({ pages }) {
      for (const { reading, note } of pages) found.push({ page: reading.page, warning: note });
    },
  });
  if (found.length === 0) {
    const misses = await Promise.all(
      (['FAILED', 'SKIPPED', 'FILE'] as const).map((state) => frontier.list(state)),
    );
    throw new InputError(`${url}: ${misses.flat()[0]?.cause ?? 'It leads to no page.'}`);
  }
  const [{ page, warning }] = found;
  const sheets = new SiteSheets(async (address) => {
    const file = await fetchAsset(access.client.get, address);
    return file && decodeText(file.bytes);
  });
  return { page: { ...page, sheets: await sheets.of(page) }, warning };
}
