import type { OnProgress } from '../../engine/Progress.ts';
import type { Kind } from '../../engine/reading/kinds.ts';

export interface FetchOptions {
  /**
   * Where requests may go: "public" and CIDR ranges. If it is given, the address itself must lie in it, so give it when
   * addresses come from others. By default, requests go to public addresses and to the address's own host.
   */
  network?: string[];
  /** As in a Cookie header. These and `headers` are sent only to the address's own host. */
  cookies?: string;
  headers?: Record<string, string>;
  /** The address of an HTTP proxy. */
  proxy?: string;
  /** Which pages to render in Chromium. By default "auto". */
  render?: 'auto' | 'always' | 'never';
  /** The Chromium to render with, if not the one on PATH. */
  browser?: string;
}

export interface ReadOptions extends FetchOptions {
  kind?: Kind;
  /** The only columns to give: standard names, or labels as the page has them. */
  fields?: string[];
}

export interface HarvestOptions extends FetchOptions {
  /** By default 10,000. */
  maxPages?: number;
  maxDepth?: number;
  /** Links are followed on the site (the default), under the address's folder, or not at all. */
  scope?: 'site' | 'path' | 'list';
  /** Patterns as in robots.txt. */
  include?: string[];
  exclude?: string[];
  sitemaps?: boolean;
  /** Requests at a time to one host. */
  concurrency?: number;
  /** The least number of seconds between two requests to one host. */
  delay?: number;
  onProgress?: OnProgress;
  signal?: AbortSignal;
}
