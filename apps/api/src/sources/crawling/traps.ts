// Detects crawler traps: series of pages that a site can generate without end.

import type { Leads } from './leadsOf.ts';
import type { FrontierDraft } from './FrontierDraft.ts';
import {
  choicesOf,
  isDated,
  isReordering,
  isRunaway,
  isVariation,
  listOf,
  pathOf,
  shapeOf,
  singleFiltersOf,
} from './series.ts';

/**
 * A series ends after this many pages that differ only in their own number or date. Real lists and calendars seldom have
 * such gaps.
 */
const MAX_ALIKE = 50;
/** The most addresses on one path that only combine filters which the crawl has already tried. */
const MAX_COMBINATIONS = 200;

export const TRAP = {
  runaway: 'Its address is too long or repeats itself, as relative links that never end do.',
  calendar: `It goes on with a calendar in which ${MAX_ALIKE} pages have shown nothing new.`,
  list: `It goes on with a list in which ${MAX_ALIKE} pages have shown nothing new.`,
  filters: `It is one more combination of filters, after ${MAX_COMBINATIONS} on the same path.`,
};

/** The same list in another order would only repeat its records. */
export const REORDERS = 'It shows the same list in another order.';

export interface LinkingPage {
  url: string;
  leads: Leads;
}

/** The tallies that `notePage` and `trapOf` may read for a page and these links of it. */
export function trapKeysOf(page: LinkingPage, links: string[]): string[] {
  const choices = links.flatMap((link) => choiceKeysOf(link, page));
  return [
    ...(page.leads.gist ? [gistKeyOf(page)] : []),
    ...(choices.length > 0 ? [combinationsKeyOf(page), ...choices] : []),
    ...links.flatMap((link) => singleFiltersOf(link, page.url).map(folderKeyOf)),
  ];
}

export function notePage(draft: FrontierDraft<unknown>, page: LinkingPage): void {
  if (page.leads.gist) draft.count(gistKeyOf(page));
}

/** Why a new link leads into a trap. If it does not, it is taken to be followed, and is counted. */
export function trapOf(draft: FrontierDraft<unknown>, link: string, page: LinkingPage): string | undefined {
  if (isRunaway(link)) return TRAP.runaway;
  const isOnward = page.leads.onward.includes(link);
  if (!isOnward && isReordering(link, page.url)) return REORDERS;
  if (page.leads.gist && draft.tally(gistKeyOf(page)).count >= MAX_ALIKE) {
    if (isDated(link) && shapeOf(link) === shapeOf(page.url)) return TRAP.calendar;
    if (isOnward) return TRAP.list;
  }
  const filters = singleFiltersOf(link, page.url).find((singles) => singles.every((url) => draft.entry(url)));
  if (filters && !isOnward)
    return draft.count(folderKeyOf(filters)) > MAX_COMBINATIONS ? TRAP.filters : undefined;
  const untried = choiceKeysOf(link, page).filter((key) => draft.tally(key).count === 0);
  for (const key of untried) draft.count(key);
  if (isOnward || untried.length > 0 || !isVariation(link, page.url)) return undefined;
  return draft.count(combinationsKeyOf(page)) > MAX_COMBINATIONS ? TRAP.filters : undefined;
}

/** Where the address says which list it is, the empty pages of other lists do not count against this one. */
function gistKeyOf({ url, leads }: LinkingPage): string {
  const isNumbered = !isDated(url) && leads.onward.some((link) => listOf(link) === listOf(url));
  return `gist ${isNumbered ? listOf(url) : shapeOf(url)} ${leads.gist}`;
}

function combinationsKeyOf({ url }: LinkingPage): string {
  return `combinations ${pathOf(url)}`;
}

function folderKeyOf([single]: string[]): string {
  return `combinations ${single.replace(/[^/]+\/?$/, '')}`;
}

function choiceKeysOf(link: string, { url }: LinkingPage): string[] {
  return pathOf(link) === pathOf(url)
    ? choicesOf(link).map((choice) => `choice ${pathOf(url)} ${choice}`)
    : [];
}
