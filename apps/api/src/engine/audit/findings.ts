/** Each kind of finding, the gravest first, with what people call it and why it matters. */
export const FINDINGS = {
  'broken-link': {
    name: 'Broken links',
    why: 'A visitor who follows the link gets an error, and a search engine finds nothing there.',
  },
  'broken-image': { name: 'Broken images', why: 'Visitors see a gap where the image should be.' },
  'redirect-chain': {
    name: 'Redirect chains',
    why: 'Each redirect makes the visitor wait, and search engines give up on long chains.',
  },
  orphan: {
    name: 'Orphans',
    why: 'No path of links leads to the page from the home page, so visitors cannot find it and search engines think little of it.',
  },
  'not-in-sitemap': {
    name: 'Missing from the sitemap',
    why: 'Search engines are slower to find a page, and its changes, if the sitemap leaves it out.',
  },
  'duplicate-content': {
    name: 'Duplicate content',
    why: 'Search engines show only one of the pages that say the same, and may choose the wrong one.',
  },
  'near-duplicate-content': {
    name: 'Near-duplicate content',
    why: 'Pages that say nearly the same compete for the same searches, and must be kept up to date twice.',
  },
  'missing-title': {
    name: 'Missing titles',
    why: 'Tabs, bookmarks and search results have nothing to call the page by.',
  },
  'duplicate-title': {
    name: 'Repeated titles',
    why: 'Pages with one title cannot be told apart in tabs, bookmarks and search results.',
  },
  'not-indexable': {
    name: 'Cannot be indexed',
    why: 'Search engines leave the page out of their results, which may not be what was meant.',
  },
  'breadcrumb-mismatch': {
    name: 'Breadcrumbs that disagree with the tree',
    why: 'The page tells visitors that it is in another part of the site than the one where the tree has it.',
  },
} as const;

export type FindingKind = keyof typeof FINDINGS;

export function isFindingKind(name: unknown): name is FindingKind {
  return typeof name === 'string' && Object.hasOwn(FINDINGS, name);
}

export const FINDING_KINDS = Object.keys(FINDINGS).filter(isFindingKind);

/** A page has one of these for each target, and of any other kind at most one. */
export const LINK_KINDS: FindingKind[] = ['broken-link', 'broken-image', 'redirect-chain'];

export interface Finding {
  finding: FindingKind;
  /** The page that has the fault. */
  url: string;
  /** What its link leads to, or the other page that is concerned. */
  target: string | null;
  detail: string | null;
}

/** How a finding stands to the audit before. Null if that had it too, or if there was none. */
export type Change = 'new' | 'mended' | null;

/** The same for one finding in every audit. */
export function keyOf({ finding, url, target }: Finding): string {
  return LINK_KINDS.includes(finding) ? `${finding} ${url} ${target}` : `${finding} ${url}`;
}
