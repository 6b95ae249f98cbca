// A fragment usually names a place within a page. Two kinds name a page of their own:
//
//   /app#/items/7          a route, which the site's scripts draw
//   /list#:~:page=2        a state, which Siteloom reached by pressing or typing
//
// Browsers keep what follows `:~:` from the page, so a state's address opens the page that it was reached from.

const STATE_MARK = ':~:';
const ROUTE = /^!|^[^=]*\//;
const HOME_ROUTE = /^!?\/?$/;
const STATE = /^(page|steps)=/;

export interface AddressParts {
  /** The address that is sent to the site. */
  document: string;
  /** Both are empty if it has none. */
  route: string;
  state: string;
}

export function partsOf(url: string): AddressParts {
  const at = url.indexOf('#');
  if (at < 0) return { document: url, route: '', state: '' };
  const [route, state = ''] = url.slice(at + 1).split(STATE_MARK);
  return {
    document: url.slice(0, at),
    route: ROUTE.test(route) && !HOME_ROUTE.test(route) ? route : '',
    state: STATE.test(state) ? state : '',
  };
}

export function addressOf({ document, route, state }: AddressParts): string {
  return route || state ? `${document}#${route}${state && STATE_MARK + state}` : document;
}

/** An address with its fragment only if that names a page. */
export function withoutAnchor(url: string): string {
  return addressOf(partsOf(url));
}

/** Which page of a scripted list an address names. It is 1 for any other address. */
export function pageNumberIn(url: string): number {
  return Number(/(?:^|&)page=(\d+)$/.exec(partsOf(url).state)?.[1] ?? 1);
}

/** The address of another page of the same scripted list. */
export function withPageNumber(url: string, number: number): string {
  const parts = partsOf(url);
  const others = parts.state.split('&').filter((pair) => pair && !pair.startsWith('page='));
  return addressOf({ ...parts, state: [...others, ...(number > 1 ? [`page=${number}`] : [])].join('&') });
}
