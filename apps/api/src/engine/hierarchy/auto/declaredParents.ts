import { NO_PAGE } from '../site/AddressBook.ts';
import type { Site } from '../site/readSite.ts';

export interface Declaration {
  parent: number;
  reason: string;
}

/** The parents that pages name outright. */
export function declaredParents({
  pages,
  root,
  original,
  firstPage,
  graph,
  find,
}: Site): Map<number, Declaration> {
  const declared = new Map<number, Declaration>();
  for (const [page, { trail, up }] of pages.entries()) {
    if (page === root || original[page] !== page) continue;
    const isAnother = (step: number): boolean => step !== NO_PAGE && step !== page;
    const parent = trail.map(find).findLast(isAnother);
    if (firstPage[page] !== page) {
      declared.set(page, { parent: firstPage[page], reason: 'a later page of that list' });
    } else if (parent !== undefined) {
      declared.set(page, { parent, reason: 'its breadcrumbs end at that page' });
    } else if (isAnother(find(up))) {
      declared.set(page, { parent: find(up), reason: 'its “up” link leads to that page' });
    }
  }

  // Some sites give every page the trail "Home › this page", which says nothing.
  const underRoot = [...declared.keys()].filter((page) => declared.get(page)?.parent === root);
  const linked = new Set(graph.targetsOf(root));
  if (underRoot.filter((page) => linked.has(page)).length < underRoot.length / 2) {
    for (const page of underRoot) if (firstPage[page] === page) declared.delete(page);
  }
  return declared;
}
