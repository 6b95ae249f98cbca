import { keyOf, parseAddress } from '../../../engine/hierarchy/site/address.ts';
import { unpackSummaries } from '../../pages/packedSummaries.ts';

/** Whether a page links to any of some addresses, however they are spelt. */
export function checkLinksTask({ summary, urls }: { summary: Uint8Array; urls: string[] }): boolean {
  const [{ links }] = unpackSummaries(summary);
  const keys = new Set(urls.map((url) => keyOf(parseAddress(url))));
  return links.some(({ url }) => keys.has(keyOf(parseAddress(url))));
}
