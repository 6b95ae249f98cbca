import type { PageSummary } from '../../engine/hierarchy/index.ts';
import { keyOf, parseAddress } from '../../engine/hierarchy/site/address.ts';

/** Whether a page links to any of some addresses, however they are spelt. */
export function checkLinksTask({ summary, urls }: { summary: string; urls: string[] }): boolean {
  const { links }: PageSummary = JSON.parse(summary);
  const keys = new Set(urls.map((url) => keyOf(parseAddress(url))));
  return links.some(({ url }) => keys.has(keyOf(parseAddress(url))));
}
