import type { Correction, SitePage } from '../../../engine/hierarchy/index.ts';
import { linkSharer } from '../../../engine/hierarchy/summary/linkSharer.ts';
import type { PageProfile } from '../../../engine/templates/sortPages.ts';
import { unpackSummaries } from '../../pages/packedSummaries.ts';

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
  /** The pages' packed summaries, end to end in batches. */
  summaries: Uint8Array[];
}

export interface UnpackedSite {
  summaries: (SitePage & PageProfile)[];
  root: string | undefined;
  corrections: Correction[];
  idOf: (url: string | null) => string | null;
}

export function unpackSite({ pages, rootId, summaries: batches }: PackedSite): UnpackedSite {
  const urlOf = new Map(pages.map(({ id, url }) => [id, url]));
  const idOf = new Map<string | null, string>(pages.map(({ id, url }) => [url, id]));
  const makeLink = linkSharer();
  const summaries = batches
    .flatMap((batch) => unpackSummaries(batch, makeLink))
    .map((summary, index) =>
      Object.assign(summary, { url: pages[index].url, aliases: pages[index].aliases }),
    );
  const corrections = pages.flatMap(({ url, pinnedUnderId }) => {
    const parent = pinnedUnderId && urlOf.get(pinnedUnderId);
    return parent ? [{ url, parent }] : [];
  });
  return { summaries, root: urlOf.get(rootId), corrections, idOf: (url) => idOf.get(url) ?? null };
}
