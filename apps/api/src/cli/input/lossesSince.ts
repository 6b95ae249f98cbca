import { groupBy } from '../../engine/collections.ts';
import { counted } from '../../engine/counted.ts';
import { countEach } from '../../engine/statistics.ts';
import type { EarlierPage } from './earlierTree.ts';

/** So many pages that differed do not come to have one title by chance. */
const MIN_ALIKE = 3;

export interface Crawled {
  start: string;
  /** Of the pages that it got, by their addresses. */
  titles: Map<string, string | null>;
  /** Whether the crawl would have got this page, had the site led to it, and has no answer that it is gone. */
  isMissed(url: string): boolean;
}

/** The signs that errors or notices with status 200 have stood in for the pages of an earlier tree. */
export function lossesSince(
  earlier: EarlierPage[],
  { start, titles, isMissed }: Crawled,
): [url: string, message: string][] {
  const missed = earlier.filter(({ url }) => isMissed(url));
  const kept = earlier.filter(({ url }) => titles.has(url));
  const nameOf = (title?: string | null): string => title?.replace(/\P{L}+/gu, '') ?? '';
  const renamed = kept.filter(({ url, title }) => title && nameOf(title) !== nameOf(titles.get(url)));

  const [children, lostChildren] = [earlier, missed].map((some) =>
    countEach(some.map(({ parent }) => parent)),
  );
  const deadEnds = renamed.filter(({ url }) => (lostChildren.get(url) ?? 0) > (children.get(url) ?? 0) / 2);
  const alike = groupBy(renamed, ({ url }) => nameOf(titles.get(url))).filter(
    (pages) => new Set(pages.map(({ title }) => title)).size >= MIN_ALIKE,
  );
  const losses = [...deadEnds, ...alike.flat()].map(({ url, title }): [string, string] => [
    url,
    `It was “${title}”, and now looks like an error or a notice: “${titles.get(url) ?? ''}”.`,
  ]);
  // Without titles, only numbers are left to judge by.
  const isBare = kept.every(({ title }) => !title) || titles.size === 1;
  if (isBare && kept.length > 0 && missed.length > kept.length)
    losses.push([start, `The site no longer leads to ${counted(missed.length, 'page')} that it had.`]);
  return losses;
}
