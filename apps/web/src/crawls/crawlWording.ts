import type { CrawlFragment, JobState, ScheduleFragment } from '../generated/operations.ts';
import { counted, titleOf } from '../shell/wording.ts';

export const STATES: Record<JobState, { label: string; color: string }> = {
  QUEUED: { label: 'Waiting', color: 'gray' },
  RUNNING: { label: 'Crawling', color: 'indigo' },
  PAUSED: { label: 'Paused', color: 'orange' },
  DONE: { label: 'Done', color: 'teal' },
  FAILED: { label: 'Failed', color: 'red' },
  CANCELLED: { label: 'Cancelled', color: 'gray' },
};

const INTERVALS = new Map([
  [60, 'Every hour'],
  [24 * 60, 'Every 24 hours'],
  [7 * 24 * 60, 'Every week'],
  [30 * 24 * 60, 'Every 30 days'],
]);

export function intervalName(minutes: number): string {
  return INTERVALS.get(minutes) ?? `Every ${counted(minutes, 'minute')}`;
}

function scheduleInWords({ everyMinutes, dailyAt, cron, timeZone }: ScheduleFragment): string | false {
  if (cron) return `${dailyAt ? `every day at ${dailyAt}` : `at “${cron}”`} (${timeZone})`;
  return everyMinutes !== null && intervalName(everyMinutes).toLowerCase();
}

export function crawlName({ url, topicPage }: CrawlFragment): string {
  return topicPage ? titleOf(topicPage) : url.replace(/^https?:\/\/|\/$/g, '');
}

/** What sets this crawl apart, a few words each. */
export function traitsOf(crawl: CrawlFragment): string[] {
  const { settings, topicPage, hasCredentials } = crawl;
  const scope = { SITE: 'The whole site', PATH: 'This folder', LIST: 'A list of addresses' }[settings.scope];
  return [
    topicPage ? 'A topic and all under it' : scope,
    settings.include.length > 0 && `only ${settings.include.join(', ')}`,
    settings.exclude.length > 0 && `without ${settings.exclude.join(', ')}`,
    settings.maxDepth !== null && `${counted(settings.maxDepth, 'link')} deep`,
    `up to ${counted(settings.maxPages, 'page')}`,
    hasCredentials && 'with a login',
    scheduleInWords(crawl),
  ].filter((trait) => trait !== false);
}

/** "40 s", "12 min", "2 h 5 min". */
export function duration(seconds: number): string {
  if (seconds < 59) return `${Math.ceil(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
