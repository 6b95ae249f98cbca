import { summarizeDocument, type PageSummary } from '../../engine/hierarchy/index.ts';
import { linksOf, type Document } from '../../engine/html/index.ts';
import { leadsOf, type Leads } from './leadsOf.ts';
import { plainAddress } from './plainAddress.ts';

/** Reads a crawled page for the crawl and for the tree. Its links are spelt as the crawl spells its pages. */
export function summarizeCrawledPage(
  document: Document,
  pageUrl: string,
): { summary: PageSummary; leads: Leads } {
  const links = linksOf(document, pageUrl);
  const summary = summarizeDocument(document, pageUrl, links);
  const plain = (url: string): string => plainAddress(url) ?? url;
  return {
    leads: leadsOf(document.inSight('all'), links, summary),
    summary: {
      ...summary,
      links: summary.links.map((link) => ({ ...link, url: plain(link.url) })),
      trail: summary.trail.map(plain),
      up: summary.up && plain(summary.up),
    },
  };
}
