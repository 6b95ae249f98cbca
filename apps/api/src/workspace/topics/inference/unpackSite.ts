import { inflateRawSync } from 'node:zlib';
import type { Correction, PageSummary, SitePage } from '../../../engine/hierarchy/index.ts';

export interface StoredPage {
  id: string;
  url: string;
  aliases: string[];
  /** Where a person has put it. */
  pinnedUnderId: string | null;
  /** Where people have said that it does not belong. */
  dismissedParentIds: string[] | null;
}

/** A site on its way to a worker thread. */
export interface PackedSite {
  pages: StoredPage[];
  rootId: string;
  /** Deflated batches of JSON Lines, a line for each page. As text, a large site's would fill a gigabyte. */
  summaries: Uint8Array[];
}

export interface UnpackedSite {
  summaries: SitePage[];
  root: string | undefined;
  corrections: Correction[];
  idOf: (url: string | null) => string | null;
}

export function unpackSite({ pages, rootId, summaries: batches }: PackedSite): UnpackedSite {
  const urlOf = new Map(pages.map(({ id, url }) => [id, url]));
  const idOf = new Map<string | null, string>(pages.map(({ id, url }) => [url, id]));
  // Thousands of links lead to one address, and share one string for it.
  const addresses = new Map<string, string>();
  const summaries: SitePage[] = [];
  for (const batch of batches) {
    for (const line of inflateRawSync(batch).toString().split('\n')) {
      const summary: PageSummary = JSON.parse(line);
      for (const link of summary.links) {
        const known = addresses.get(link.url);
        if (known === undefined) addresses.set(link.url, link.url);
        else link.url = known;
      }
      const { url, aliases } = pages[summaries.length];
      summaries.push({ ...summary, url, aliases });
    }
  }
  const corrections = pages.flatMap(({ url, pinnedUnderId }) => {
    const parent = pinnedUnderId && urlOf.get(pinnedUnderId);
    return parent ? [{ url, parent }] : [];
  });
  return { summaries, root: urlOf.get(rootId), corrections, idOf: (url) => idOf.get(url) ?? null };
}
