/**
 * A `named` button says in its words or its markup that it loads more, and a `turning` one that it leads to the next
 * page. A `guessed` one only stands where such a button would.
 */
export type Press = 'named' | 'turning' | 'guessed';

export interface PageRequest {
  url: string;
  method: string;
  postData?: string;
}

/** Whatever language a site speaks, its programs page through a list with these. */
const PAGING =
  /(?:^|[^a-z])(?:p|pg|paged?|pagination|offset|cursor|after|skip|start|from|limit|more|next)(?![a-z])/;
/** A form with several screens also has a "next", and may post it. */
const TURNING = /(?:^|[^a-z])(?:p|pg|paged?|pagination|offset|cursor|after|skip|start|from)(?![a-z])/;
/** Encoded state, in which any word can occur by chance. */
const OPAQUE = /(?:[A-Za-z\d+/]|%2[BF]){200,}/g;
const GRAPHQL_QUERY = /^\{.*"query"\s*:\s*"(\s|\\n)*(query\b|\{)/s;
const CHANGING =
  /(?:^|[^a-z])(?:mutation|delete|remove|clear|add|create|update|save|mark|cancel|(?:un)?subscribe|vote|like|checkout|purchase|buy|pay|(?:log|sign)[ _-]?out)(?![a-z])/;

/**
 * Whether a request that follows the press of a button is sent. It is if it only asks for more of a list, so
 * that a button which was misjudged does nothing to the site. `known` has the addresses, without their
 * queries, that the page read on its own.
 */
export function mayFollowPress(press: Press, request: PageRequest, known: Set<string>): boolean {
  const { origin, pathname } = new URL(request.url);
  const words = wordsOf(request);
  if (mayChange(request)) return false;
  if (request.method === 'POST')
    return press !== 'guessed' && (press === 'named' ? PAGING : TURNING).test(words);
  return press !== 'guessed' || PAGING.test(words) || known.has(origin + pathname);
}

/** Whether its method or its words say that a request changes something. A GraphQL query never does. */
export function mayChange(request: PageRequest): boolean {
  if (!['GET', 'OPTIONS', 'POST'].includes(request.method)) return true;
  const body = request.postData ?? '';
  return !(GRAPHQL_QUERY.test(body) && !/\bmutation\b/.test(body)) && CHANGING.test(wordsOf(request));
}

/** Whether a form that a script posts only turns the page of a grid, as ASP.NET's do. */
export function isPostback({ method, postData }: PageRequest): boolean {
  return method === 'POST' && /^Page\$\w+$/.test(new URLSearchParams(postData).get('__EVENTARGUMENT') ?? '');
}

function wordsOf({ url, postData = '' }: PageRequest): string {
  const { pathname, search } = new URL(url);
  return `${pathname}${search} ${postData.replace(OPAQUE, '')}`
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase();
}
