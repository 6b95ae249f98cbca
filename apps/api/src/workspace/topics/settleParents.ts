export interface Placement {
  pageId: string;
  removed: boolean;
  inferredParentId: string | null;
  correctedParentId: string | null;
  confidence: number | null;
  parentId: string | null;
}

/**
 * Works out the parent to show for each page, from what was inferred and what people decided, so that they make one
 * tree. People go on editing while a tree is inferred, and where the two disagree it is the inference that gives way.
 */
export function settleParents(placements: Placement[], rootId: string): Placement[] {
  const pages = new Map(placements.map((placement) => [placement.pageId, { ...placement }]));
  const above = (page: Placement): Placement | undefined =>
    page.pageId === rootId ? undefined : pages.get(page.correctedParentId ?? page.inferredParentId ?? rootId);
  const putUnderRoot = (page: Placement): Placement =>
    Object.assign(page, { inferredParentId: rootId, confidence: 0 });

  const rooted = new Set<Placement>();
  for (const start of pages.values()) {
    const path = new Set<Placement>();
    let page: Placement | undefined = start;
    while (page && !rooted.has(page) && !path.has(page)) {
      path.add(page);
      page = above(page);
    }
    if (page && path.has(page)) {
      // Corrections alone never form a cycle, so this one has an inferred link to cut.
      const cycle = [...path].slice([...path].indexOf(page));
      const unpinned = cycle.find(({ correctedParentId }) => correctedParentId === null);
      if (unpinned) putUnderRoot(unpinned);
    }
    for (const visited of path) rooted.add(visited);
  }

  for (const page of pages.values()) {
    let parent = above(page);
    while (parent?.removed) parent = above(parent);
    page.parentId = parent?.pageId ?? null;
  }
  return [...pages.values()];
}
