import { NO_PAGE } from '../site/AddressBook.ts';
import type { Site } from '../site/readSite.ts';
import { MARK } from '../summary/PageSummary.ts';
import { nameOf } from './reasonsFor.ts';
import type { SiteCounts } from './survey/SiteCounts.ts';

export interface Declaration {
  parent: number;
  reason: string;
}

/** The parents that pages name outright. */
export function declaredParents(survey: SiteCounts): Map<number, Declaration> {
  const { site } = survey;
  const { pages, root, original, firstPage } = site;
  const named = namedParents(site);
  const owners = parentsByName(survey);
  const declared = new Map<number, Declaration>();
  for (const page of pages.keys()) {
    if (page === root || original[page] !== page) continue;
    const declaration =
      firstPage[page] === page
        ? (named.get(page) ?? parentByNumber(survey, page) ?? owners.get(page))
        : { parent: firstPage[page], reason: 'a later page of that list' };
    if (declaration) declared.set(page, declaration);
  }
  return declared;
}

function namedParents({ pages, root, graph, firstPage, find }: Site): Map<number, Declaration> {
  const named = new Map<number, Declaration>();
  for (const [page, { trail, up }] of pages.entries()) {
    const isAnother = (step: number): boolean => step !== NO_PAGE && firstPage[step] !== page;
    const parent = trail.map(find).findLast(isAnother);
    if (parent !== undefined) named.set(page, { parent, reason: 'its breadcrumbs end at that page' });
    else if (isAnother(find(up)))
      named.set(page, { parent: find(up), reason: 'its “up” link leads to that page' });
  }

  // Some sites give every page the trail "Home › this page", which says nothing.
  const underRoot = [...named.keys()].filter((page) => named.get(page)?.parent === root);
  const linked = new Set(graph.targetsOf(root));
  if (underRoot.filter((page) => linked.has(page)).length < underRoot.length / 2) {
    for (const page of underRoot) named.delete(page);
  }
  return named;
}

/** 3.2 is under 3. */
function parentByNumber({ site, sections }: SiteCounts, page: number): Declaration | undefined {
  const section = sections[page];
  if (!section?.includes('.')) return undefined;
  const wanted = section.slice(0, section.lastIndexOf('.'));
  const parent = onlySource(site, page, (link) => sections[site.graph.source[link]] === wanted);
  return parent === undefined
    ? undefined
    : { parent, reason: `section ${section} belongs to section ${wanted}` };
}

/** `Shapes::Circle` is under `Shapes`, on a site where most pages are named after one that lists them. */
function parentsByName(survey: SiteCounts): Map<number, Declaration> {
  const { site, names } = survey;
  const { graph, pages } = site;
  const owners = new Map<number, Declaration>();
  for (const page of pages.keys()) {
    const parent = onlySource(
      site,
      page,
      (link) =>
        names.strengthOf(page, graph.source[link]) > 0 &&
        !graph.has(link, MARK.fragment) &&
        !survey.isInMenu(link),
    );
    if (parent !== undefined)
      owners.set(page, { parent, reason: `its name continues that of ${nameOf(site, parent)}` });
  }
  return owners.size > pages.length / 2 ? owners : new Map();
}

/** The source of the fitting links to a page, if they have just one. A site may hold several books, each with a chapter 3. */
function onlySource({ graph }: Site, page: number, fits: (link: number) => boolean): number | undefined {
  const [only, rival] = new Set(
    graph
      .linksTo(page)
      .filter(fits)
      .map((link) => graph.source[link]),
  );
  return rival === undefined ? only : undefined;
}
