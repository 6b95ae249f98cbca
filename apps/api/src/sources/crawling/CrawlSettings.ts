import type { RenderMode } from '../browser/RenderOptions.ts';

export const SCOPES = ['site', 'path', 'list'] as const;

export interface CrawlSettings {
  /** Links are followed on a start address's site, under its folder, or not at all. */
  scope: (typeof SCOPES)[number];
  /** Patterns as in robots.txt. With any to include, an address must match one of those. */
  include: string[];
  exclude: string[];
  /** How many links from a start address a page may be. */
  maxDepth: number | null;
  maxPages: number;
  sitemaps: boolean;
  /** How many requests one host may have under way. */
  concurrency: number;
  /** The least time between the starts of two requests to one host. A longer Crawl-delay wins. */
  delaySeconds: number;
  render: RenderMode;
}

export const USUAL_SETTINGS: CrawlSettings = {
  scope: 'site',
  include: [],
  exclude: [],
  maxDepth: null,
  maxPages: 10_000,
  sitemaps: true,
  concurrency: 4,
  delaySeconds: 0,
  render: 'auto',
};

/** More is no longer polite, even to a site of one's own. */
export const MAX_CONCURRENCY = 32;
