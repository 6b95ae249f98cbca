import type {
  CrawlScope,
  CrawlTopicMutationVariables,
  RenderMode,
  ScheduleInput,
  SiteCredentialsInput,
  StartCrawlMutationVariables,
  UpdateCrawlMutationVariables,
} from '../../generated/operations.ts';
import type { Fields } from '../../shell/Form.tsx';
import { parseSiteAddress } from '../../site/parseSiteAddress.ts';
import { listedAddresses } from './listedAddresses.ts';

export type TopicCrawl = Omit<CrawlTopicMutationVariables, 'pageId'>;
type Conduct = Omit<UpdateCrawlMutationVariables, 'crawlId'>;
export type SiteCrawl = Omit<StartCrawlMutationVariables, 'projectId'>;

/** What an empty field shows in grey, and so stands for. */
export const WHEN_EMPTY = { maxPages: 10_000, concurrency: 4, delaySeconds: 0 };

const RENDER_MODES: RenderMode[] = ['AUTO', 'ALWAYS', 'NEVER'];

export function readSiteCrawl(field: Fields, scope: CrawlScope): SiteCrawl {
  const typed = scope === 'LIST' ? listedAddresses(linesOf(field('url'))) : [field('url')];
  const [url = '', ...moreUrls] = typed.map((address) => parseSiteAddress(address).href);
  return {
    url,
    moreUrls,
    scope,
    include: linesOf(field('include')),
    exclude: linesOf(field('exclude')),
    maxDepth: numberOf(field('maxDepth')),
    ...readConduct(field),
  };
}

/** Every setting is given as the form shows it. One that was left out would keep what an earlier crawl had. */
export function readConduct(field: Fields): Conduct {
  return {
    maxPages: numberOf(field('maxPages')) ?? WHEN_EMPTY.maxPages,
    settings: {
      concurrency: numberOf(field('concurrency')) ?? WHEN_EMPTY.concurrency,
      delaySeconds: numberOf(field('delaySeconds')) ?? WHEN_EMPTY.delaySeconds,
      ...readSchedule(field),
      render: RENDER_MODES.find((mode) => mode === field('render')),
      assets: field('assets') !== '',
      sitemaps: field('sitemaps') !== '',
      credentials: field('login') === 'keep' ? undefined : readCredentials(field),
    },
  };
}

export function readSchedule(field: Fields): ScheduleInput {
  const [kind, timeZone] = [field('schedule'), field('timeZone')];
  if (kind === 'daily') return { dailyAt: field('dailyAt'), timeZone };
  return kind === 'cron' ? { cron: field('cron'), timeZone } : { everyMinutes: numberOf(kind) ?? null };
}

export function readCredentials(field: Fields): SiteCredentialsInput | null {
  const credentials = {
    cookies: field('cookies').trim() || undefined,
    headers: linesOf(field('headers')).map(readHeader),
    username: field('siteUser') || undefined,
    password: field('sitePassword') || undefined,
  };
  const { cookies, headers, username, password } = credentials;
  return cookies || username || password || headers.length > 0 ? credentials : null;
}

/** The message does not repeat the line, which is likely a secret. */
function readHeader(line: string, index: number): { name: string; value: string } {
  const [, name, value] = /^([\w-]+)\s*:\s*(.+)$/.exec(line) ?? [];
  if (!name || !value)
    throw new Error(`Header ${index + 1} needs a name and a value, as in “Authorization: Bearer …”.`);
  return { name, value };
}

function linesOf(text: string): string[] {
  return text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
}

function numberOf(text: string): number | undefined {
  return text === '' ? undefined : Number(text.replaceAll(',', ''));
}
