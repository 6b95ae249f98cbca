/** A topic's row, as far as it bears on the shape of the tree. */
export interface Placement {
  pageId: string;
  listed: boolean;
  inferredParentId: string | null;
  correctedParentId: string | null;
  confidence: number | null;
  parentId: string | null;
  subtreeSize: number;
}

type Above<Page> = (page: Page) => Page | undefined;

/** Where a page was put, even if that is under one that is not listed. */
export function placedUnder(page: Pick<Placement, 'correctedParentId' | 'inferredParentId'>): string | null {
  return page.correctedParentId ?? page.inferredParentId;
}

function aboveAmong<Page extends Placement>(pages: Page[], rootId: string): Above<Page> {
  const byId = new Map(pages.map((page) => [page.pageId, page]));
  return (page) => (page.pageId === rootId ? undefined : byId.get(placedUnder(page) ?? rootId));
}

/** Each ring of pages that are placed under one another. */
export function* cyclesIn<Page extends Placement>(pages: Page[], rootId: string): Generator<Page[]> {
  const above = aboveAmong(pages, rootId);
  const seen = new Set<Page>();
  for (const start of pages) {
    const path: Page[] = [];
    let page: Page | undefined = start;
    for (; page && !seen.has(page); page = above(page)) {
      seen.add(page);
      path.push(page);
    }
    if (page && path.includes(page)) yield path.slice(path.indexOf(page));
  }
}

/**
 * Works out the parent to show for each page, from what was inferred and what people decided, so that they make one
 * tree. People go on editing while a tree is inferred, and where the two disagree it is the inference that gives way.
 *
 * It can be given part of a tree, if that holds the ancestors of each of its pages. Each `subtreeSize` comes in
 * as the count of what is not among the other pages given, and goes out as the whole.
 */
export function resolveParents<Page extends Placement>(placements: Page[], rootId: string): Page[] {
  const pages = placements.map((placement) => ({ ...placement }));
  for (const cycle of cyclesIn(pages, rootId)) {
    // Corrections alone never form a cycle, so this one has an inferred link to cut.
    const unpinned = cycle.find(({ correctedParentId }) => correctedParentId === null);
    if (unpinned) Object.assign(unpinned, { inferredParentId: rootId, confidence: 0 });
  }

  const above = aboveAmong(pages, rootId);
  const shownAbove = new Map<Page, Page | undefined>();
  const downward = topDown(pages, above);
  for (const page of downward) {
    const placed = above(page);
    shownAbove.set(page, !placed || placed.listed ? placed : shownAbove.get(placed));
  }
  for (const page of downward.reverse()) {
    const parent = shownAbove.get(page);
    page.parentId = parent?.pageId ?? null;
    if (parent) parent.subtreeSize += page.subtreeSize;
  }
  return pages;
}

/** The pages in an order in which each comes after the one above it. */
function topDown<Page>(pages: Page[], above: Above<Page>): Page[] {
  const ordered = new Set<Page>();
  for (const start of pages) {
    const path: Page[] = [];
    for (let page: Page | undefined = start; page && !ordered.has(page); page = above(page)) path.push(page);
    for (const page of path.reverse()) ordered.add(page);
  }
  return [...ordered];
}
