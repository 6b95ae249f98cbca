/** One redirect. Its status is 200 if a page sends its reader on, by a `<meta>` refresh or a script. */
export interface Hop {
  url: string;
  status: number;
  target: string;
}

/** More requests for JSON than this are not offered as sources. */
export const MAX_DATA_SOURCES = 5;

/** The same for requests that differ only in their query or their ids. One of each kind is offered. */
export function kindOfSource(url: string): string {
  return url.split('?', 1)[0].replace(/\d+/g, '');
}

/** How a site answered one visit. A crawl keeps it for the audit, and decides nothing by it. */
export interface Trace {
  hops: Hop[];
  /** The time of the last answer. */
  milliseconds?: number;
  /** Its `X-Robots-Tag`. An answer of "not modified" leaves this out, since it need not repeat the header. */
  robots?: string | null;
  /** The request for JSON that the page's scripts drew its list from. */
  dataSource?: string | null;
  /** The pages that a sitemap lists. */
  listed?: string[];
}
