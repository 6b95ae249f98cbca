import { usePathname, useSearchParams } from 'next/navigation';

export const SCREENS = [
  'overview',
  'crawls',
  'steps',
  'pages',
  'tree',
  'audit',
  'workbench',
  'records',
  'explorer',
] as const;
export type Screen = (typeof SCREENS)[number];

export const TREE_VIEWS = ['outline', 'picture', 'review', 'compare'] as const;
export type TreeView = (typeof TREE_VIEWS)[number];

export interface Shown {
  pageId?: string;
  ruleId?: string;
  view?: TreeView;
  crawlId?: string;
  /** Which of a crawl's lists of addresses or of steps, or of the lists of pages or of an audit. */
  list?: string;
  search?: string;
  /** Which records, and in what order. */
  filter?: string;
}

interface Address extends Shown {
  screen: Screen | undefined;
  projectId?: string;
  /** The annotation session that it belongs to: "tree", or a rule's id. */
  session: string | undefined;
  /** The session, or outside of one the screen. */
  place: string;
}

/** The address of a screen. Ids are in the query string, since each screen is one static file. */
export function addressOf(screen: Screen, projectId: string, shown: Shown = {}): string {
  const { ruleId: rule, crawlId: crawl, pageId: page, list, search, filter } = shown;
  const view = shown.view === 'outline' ? undefined : shown.view;
  const query = new URLSearchParams({ project: projectId });
  for (const [name, value] of Object.entries({ rule, crawl, view, list, search, filter, page })) {
    if (value) query.set(name, value);
  }
  return `/${screen}?${query}`;
}

export function useAddress(): Address {
  const query = useSearchParams();
  const path = usePathname().slice(1);
  const ruleId = query.get('rule') ?? undefined;
  const session = path === 'tree' ? path : ruleId;
  return {
    screen: SCREENS.find((screen) => screen === path),
    projectId: query.get('project') ?? undefined,
    pageId: query.get('page') ?? undefined,
    ruleId,
    crawlId: query.get('crawl') ?? undefined,
    list: query.get('list') ?? undefined,
    search: query.get('search') ?? undefined,
    filter: query.get('filter') ?? undefined,
    view: TREE_VIEWS.find((view) => view === query.get('view')),
    session,
    place: session ?? path,
  };
}

/** Shows something else on the same screen, at once and with no request. Back returns from it. */
export function showOnScreen(address: string): void {
  if (address !== location.pathname + location.search) history.pushState(null, '', address);
}

/** Puts what the screen shows already into its address. Back passes over it. */
export function replaceAddress(address: string): void {
  history.replaceState(null, '', address);
}
