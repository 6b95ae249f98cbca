import type { SummaryLink } from './PageSummary.ts';

/** Bounds the search among the links to one address. */
const MAX_VARIANTS = 32;

export type MakeLink = (url: string, block: number, marks: number) => SummaryLink;

/** A menu's links are the same on thousands of pages, which can then hold one object for each. */
export function linkSharer(): MakeLink {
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
