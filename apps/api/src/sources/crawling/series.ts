// What an address alone says about the series that its page belongs to: the pages of a list, a calendar or a filter.

const PAGE_PARAMETER =
  /^(p|pg|pn|paged?|page[_-]?(n[or]|num(ber)?|index|token)|\w*_page|seite|pagina|start|offset|skip|from|cursor|after|before)=/i;
const PAGE_SEGMENT = /([/_-]page[/_-]?\d+|\/index)?(\.\w+)?\/?$/i;
const ORDERING =
  /^(sort([-_]?(by|order|field|key|dir\w*))?|order[-_]?by|\w+_list_order)=|^order=.*(price|name|title|date|position)|=(asc|desc)(ending)?$|^C=[NMSD];O=[AD]$/i;
const DATE = String.raw`\d{4}([-/_.]|%2F)\d\d?(([-/_.]|%2F)\d\d?)?`;
const DATED = new RegExp(
  String.raw`(^|\D)${DATE}(\.\w+|/)?($|[?&])|/(19|20)\d\d(\d\d){0,2}/?$|[?&][\w-]*(date|day|week|month|year|ym)=|calendar`,
  'i',
);

/** Far beyond what sites use, and where relative links that lead ever deeper are stopped. */
const LONGEST_ADDRESS = 2048;
const MAX_SEGMENTS = 30;
const MAX_REPEATS = 3;
/** Splitting an address at its slashes gives so many parts before its path. */
const ORIGIN_SEGMENTS = 3;
/** Two segments are often a category and its subcategory, whose name is also used by itself. */
const MIN_COMBINED = 3;

export function pathOf(url: string): string {
  return url.split('?', 1)[0];
}

function pairsOf(url: string): string[] {
  return url.slice(pathOf(url).length + 1).split('&');
}

/** The parameters that choose what a page shows, as `name=value`. A list of values counts as several. */
export function choicesOf(url: string): string[] {
  return pairsOf(url)
    .filter((pair) => pair && !PAGE_PARAMETER.test(pair))
    .flatMap((pair) => {
      const [name, values = ''] = pair.split(/=(.*)/s);
      return values.split(/,|\||%2C|%7C/).map((value) => `${name}=${value}`);
    });
}

/** The same for all the pages of one list, where the address says which part is the page number. */
export function listOf(url: string): string {
  return `${pathOf(url).replace(PAGE_SEGMENT, '')}?${choicesOf(url).sort().join('&')}`;
}

/** The same for addresses that differ only in their numbers. */
export function shapeOf(url: string): string {
  return listOf(url).replace(/-?\d+/g, '0');
}

/** Whether it names a day, month or year and nothing within it, or a calendar. */
export function isDated(url: string): boolean {
  return DATED.test(url.slice(url.indexOf('/', 'https://'.length)));
}

/** Whether it is the address `from` with one choice added, dropped or changed, and has two or more. */
export function isVariation(url: string, from: string): boolean {
  if (pathOf(url) !== pathOf(from)) return false;
  const [choices, before] = [new Set(choicesOf(url)), new Set(choicesOf(from))];
  const kept = [...choices].filter((choice) => before.has(choice)).length;
  return choices.size >= 2 && Math.max(choices.size, before.size) - kept === 1;
}

/**
 * If it is the address `from` with one segment added, it may combine filters that are written in the path. For each
 * folder that it lies three or more segments below, this gives the addresses that those would have each by itself.
 */
export function singleFiltersOf(url: string, from: string): string[][] {
  const segmentsOf = (address: string): string[] => pathOf(address).replace(/\/$/, '').split('/');
  const [segments, before] = [segmentsOf(url), segmentsOf(from)];
  if (segments.length !== before.length + 1 || segments.length > MAX_SEGMENTS) return [];
  if (!before.every((segment) => segments.includes(segment))) return [];
  const ending = pathOf(url).endsWith('/') ? '/' : '';
  return segments.slice(ORIGIN_SEGMENTS, 1 - MIN_COMBINED).map((_, index) => {
    const folder = segments.slice(0, ORIGIN_SEGMENTS + index).join('/');
    return segments.slice(ORIGIN_SEGMENTS + index).map((segment) => `${folder}/${segment}${ending}`);
  });
}

/** Whether it is the list at `from` in another order, on the same page of that or the first. */
export function isReordering(url: string, from: string): boolean {
  const isOrdering = (choice: string): boolean => ORDERING.test(choice);
  const orderOf = (address: string): string => choicesOf(address).filter(isOrdering).sort().join('&');
  if (orderOf(url) === '' || orderOf(url) === orderOf(from)) return false;
  const unordered = (address: string): string =>
    `${pathOf(address)}?${pairsOf(address)
      .filter((pair) => !isOrdering(pair))
      .join('&')}`;
  const [link, page] = [unordered(url), unordered(from)];
  return listOf(link) === listOf(page) && [1, pageNumberOf(page)].includes(pageNumberOf(link));
}

function pageNumberOf(url: string): number {
  const part = pairsOf(url).find((pair) => PAGE_PARAMETER.test(pair)) ?? PAGE_SEGMENT.exec(pathOf(url))?.[1];
  return Number(part?.match(/\d+$/)?.[0]) || 1;
}

export function isRunaway(url: string): boolean {
  const segments = pathOf(url).split('/');
  if (url.length > LONGEST_ADDRESS || segments.length > MAX_SEGMENTS) return true;
  const words = segments.filter((segment) => /\D{2}/.test(segment));
  return words.some((word) => words.filter((other) => other === word).length > MAX_REPEATS);
}
