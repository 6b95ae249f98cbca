import { isBrokenStatus, type Answer, type Answers } from '../../engine/audit/Answer.ts';
import { FORBIDDEN } from '../fetching/Robots.ts';
import type { Entry } from './Frontier.ts';
import { ENDLESS_REDIRECTS, NOT_TRIED } from './Visitor.ts';

export type Visited = Pick<Entry, 'url' | 'state' | 'sitemap' | 'target' | 'status' | 'cause' | 'trace'>;

export interface CrawlAnswers {
  answers: Answers;
  /** The pages that each sitemap lists. Empty unless all were read. */
  sitemaps: Map<string, string[]>;
}

/** What a crawl learned of each address, for an audit. Of two entries for one address, the later holds. */
export function answersOf(entries: Visited[]): CrawlAnswers {
  const answers: Answers = new Map();
  for (const entry of entries) {
    if (entry.sitemap) continue;
    // An address may redirect once, to set a cookie, and then give its page.
    const hops = entry.trace?.hops.filter(({ url, target }) => url !== target) ?? [];
    for (const { url, status, target } of hops)
      if (answers.get(url)?.status !== 200 || url === entry.url)
        answers.set(url, { status, redirect: target });
    const isRedirected = entry.state !== 'FETCHED' && hops.some(({ url }) => url === entry.url);
    const answer = answerOf(entry);
    if (!answer) continue;
    const end = isRedirected ? hops[hops.length - 1].target : entry.url;
    // Where a redirect leads has an entry of its own, unless it was followed on the spot.
    if (isRedirected && (answers.has(end) || !['FAILED', 'FILE'].includes(entry.state))) continue;
    if (entry.trace || !answers.has(end)) answers.set(end, answer);
  }
  const sitemaps = entries.filter(({ sitemap }) => sitemap);
  const areRead = sitemaps.every(({ state, trace }) => state === 'READ' && trace?.listed);
  return {
    answers,
    sitemaps: new Map(areRead ? sitemaps.map(({ url, trace }) => [url, trace?.listed ?? []]) : []),
  };
}

function answerOf({ state, target, status, cause, trace }: Visited): Answer | undefined {
  const { milliseconds, robots } = trace ?? {};
  switch (state) {
    case 'FETCHED':
      return { status: 200, milliseconds, robots };
    case 'ALIAS':
      // Without a trace, it is not known whether it redirects or repeats its target.
      return trace ? { status: 200, sameAs: target ?? undefined, milliseconds } : undefined;
    case 'FILE':
      // One that is known by its ending has not been asked for.
      return trace ? { status: 200 } : undefined;
    case 'FAILED': {
      const isSilent = trace !== undefined && milliseconds === undefined && cause !== NOT_TRIED;
      const isBroken = cause === ENDLESS_REDIRECTS || (status === null ? isSilent : isBrokenStatus(status));
      return { status, cause: cause ?? undefined, isBroken, milliseconds };
    }
    default:
      return { status: null, cause: cause ?? undefined, isForbidden: cause === FORBIDDEN };
  }
}
