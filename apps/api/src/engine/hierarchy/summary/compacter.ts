import { ownCopy } from '../../ownCopy.ts';
import { linkSharer } from './linkSharer.ts';
import type { PageSummary } from './PageSummary.ts';

/** Makes summaries small enough to keep those of a large site in memory. */
export function compacter(): (summary: PageSummary) => PageSummary {
  const share = linkSharer();
  return (summary) => ({
    ...summary,
    title: summary.title && ownCopy(summary.title),
    heading: summary.heading && ownCopy(summary.heading),
    links: summary.links.map(({ url, block, marks }) => share(url, block, marks)),
    terms: new Int32Array(summary.terms),
  });
}
