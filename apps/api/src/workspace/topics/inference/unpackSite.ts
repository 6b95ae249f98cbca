import type { Correction, SitePage } from '../../../engine/hierarchy/index.ts';
import type { SummaryLink } from '../../../engine/hierarchy/summary/PageSummary.ts';
import type { PageProfile } from '../../../engine/templates/sortPages.ts';
import { unpackSummaries, type MakeLink } from '../../pages/packedSummaries.ts';

/** Bounds the search among the links to one address. */
const MAX_VARIANTS = 32;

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

/** A menu's links are the same on thousands of pages, which can then hold one object for each. */
function linkSharer(): MakeLink {
  const known = new Map<string, SummaryLink[]>();
  return (url, block, marks) => {
    const variants = known.get(url) ?? [];
    const same = variants.find((link) => link.block === block && link.marks === marks);
    if (same) return same;
    const link = { url: variants.at(0)?.url ?? url, block, marks };
    if (variants.length === 0) known.set(url, variants);
    if (variants.length < MAX_VARIANTS) variants.push(link);
    return link;
  };
}
