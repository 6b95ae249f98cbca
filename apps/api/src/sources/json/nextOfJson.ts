import { counted } from '../../engine/counted.ts';
import { Envelope } from './Envelope.ts';
import { isObject, type Json } from './Json.ts';
import { listIn } from './listIn.ts';

// What a reply tells, by the plain names of its path.
const NEXT_ADDRESS = /next(page)?(url|uri|link|href)?$/;
const NEXT_CURSOR =
  /(next(page)?(cursor(mark)?|token|key|offset)?|endcursor|continuation(token)?|scrollid|(^|paging|cursors|data|meta|pagination)(after|cursor))$/;
const HAS_MORE = /(has(more|next)(pages?|results|items)?|^more)$/;
const IS_LAST = /(is|^)last(page)?$/;
const TOTAL =
  /(total(count|results|items|records|elements|hits|entries|rows|value)?|recordsfiltered|numfound|nbhits)$/;
/** This may be the whole list's, or this page's. */
const COUNT = /^(meta|info|pagination)?count$/;
const PAGE_COUNT = /(pagecount|lastpage|pages)$/;

// What a request asks with.
const OFFSET = /^(offset|skip|start(index|at)?|from|pageoffset)$/;
const PAGE = /^(pg|page(number|num|no|index)?|currentpage)$/;
const SIZE = /^(limit|perpage|pagesize|size|pagelimit|rows|take|top|length|maxresults|count)$/;
const CURSOR = /(cursor(mark)?|(page|next|continuation)token|after|continuation|scrollid)$/;

const ADDRESS = /^(https?:\/\/|\?|\.?\/(?![^?]*=$))|^[\w./-]+(\?\w|\.json$)/;

/** Where a list goes on, or a note that it goes on where it cannot be followed. Neither, if it has ended. */
export interface Onward {
  next?: string;
  note?: string;
}

/** How a reply of JSON leads to its next page: by an address, a cursor, an offset or a page's number. */
export function nextOfJson(
  json: Json,
  url: string,
  headers: Record<string, string | undefined> = {},
): Onward {
  const envelope = new Envelope(json, url);
  const { length } = listIn(json);
  const address = linkCalled('next', headers.link) ?? addressIn(envelope) ?? addressInLinks(json);
  if (address) return length > 0 ? onwardTo(URL.parse(address, url), url) : {};

  const hasMore = envelope.fact(HAS_MORE)?.value;
  const cursor = envelope.facts.find(
    ({ path, value }) =>
      // An offset that is no number is a cursor.
      (NEXT_CURSOR.test(path) && typeof value !== 'boolean') ||
      (path === 'offset' && typeof value === 'string' && /[a-z]/i.test(value)),
  );
  const isEnd =
    hasMore === false ||
    envelope.fact(IS_LAST)?.value === true ||
    envelope.fact(NEXT_ADDRESS)?.value === null ||
    (cursor && !cursor.value) ||
    linkCalled('(prev|first|last)', headers.link);
  if (length === 0 || isEnd) return {};

  const count = envelope.number(COUNT) ?? 0;
  const total =
    envelope.number(TOTAL) ??
    (Number(headers['x-total-count'] ?? headers['x-total'] ?? headers['x-wp-total']) ||
      (count > length ? count : undefined));
  // A bare `"next": 2` may be a page's number or an offset.
  const parameter =
    cursor && !(cursor.key === 'next' && typeof cursor.value === 'number')
      ? { name: envelope.parameter(CURSOR) ?? parameterFor(cursor.key), value: cursor.value }
      : countedOn(envelope, length, total, hasMore === true || cursor !== undefined);
  if (parameter === 'ended') return {};
  if (parameter === 'unknown') {
    const held = total
      ? `${counted(length, 'record')} of ${total.toLocaleString('en')}`
      : 'a part of its list';
    return {
      note: `This page holds only ${held}, and does not say how to ask for the rest. Give its address with the parameter for its first page, such as page=1 or offset=0.`,
    };
  }
  const next = new URL(url);
  next.searchParams.set(parameter.name, String(parameter.value));
  return onwardTo(next, url);
}

/**
 * The next offset or page. A short page proves nothing, since a service may give fewer than it was asked for, so
 * without a total the list is followed to its first empty page.
 */
function countedOn(
  envelope: Envelope,
  length: number,
  total: number | undefined,
  isSaidToGoOn: boolean,
): { name: string; value: Json } | 'ended' | 'unknown' {
  const [offset, page, pages] = [
    envelope.counter(OFFSET),
    envelope.counter(PAGE),
    envelope.number(PAGE_COUNT),
  ];
  const isPart = isSaidToGoOn || length < (total ?? 0);
  // A `start` or a `from` by itself may be a date.
  const isPaged = isPart || /offset|skip/i.test(offset?.name ?? '') || envelope.counter(SIZE) !== undefined;
  if (offset && isPaged && (offset.isAsked || !page)) {
    const reached = offset.value + length;
    return isSaidToGoOn || reached < (total ?? Infinity) ? { name: offset.name, value: reached } : 'ended';
  }
  if (
    page &&
    (isSaidToGoOn ||
      (pages === undefined ? isPart || (page.isAsked && total === undefined) : page.value < pages))
  )
    return { name: page.name, value: page.value + 1 };
  if (page) return 'ended';
  return isPart ? 'unknown' : 'ended';
}

function onwardTo(next: URL | null, url: string): Onward {
  const own = new URL(url);
  if (!next) return {};
  if (next.host !== own.host)
    return { note: `This page’s list goes on at another site, ${next.origin}, which is not followed.` };
  // A service behind a proxy often names itself by plain HTTP.
  if (own.protocol === 'https:') next.protocol = own.protocol;
  const spelt = ({ pathname, searchParams }: URL): string => `${pathname}?${searchParams}`;
  return spelt(next) === spelt(own)
    ? { note: 'This page names itself as the next one, so its list may go on where it cannot be followed.' }
    : { next: next.href };
}

function addressIn({ facts }: Envelope): string | undefined {
  const texts = facts.flatMap(({ path, value }) =>
    NEXT_ADDRESS.test(path) && typeof value === 'string' ? value : [],
  );
  return texts.find((text) => ADDRESS.test(text));
}

/** In a `Link` header, by RFC 8288. */
function linkCalled(relation: string, header = ''): string | undefined {
  const named = new RegExp(`\\brel\\s*=\\s*("[^"]*)?\\b${relation}`, 'i');
  return [...header.matchAll(/<([^>]*)>([^<]*)/g)].find(([, , parameters]) => named.test(parameters))?.[1];
}

/** As in `"links": [{"rel": "next", "href": …}]`. */
function addressInLinks(json: Json): string | undefined {
  const links = isObject(json) ? [json.links, json.link].flat().filter(isObject) : [];
  const next = links.find((link) => (link.rel ?? link.relation) === 'next');
  const address = next?.href ?? next?.url;
  return typeof address === 'string' ? address : undefined;
}

/** `nextPageToken` is sent back as `pageToken`, and `endCursor` as `after`. */
function parameterFor(key: string): string {
  if (/^end/i.test(key)) return 'after';
  return key.replace(/^next[_-]?/i, '').replace(/^./, (first) => first.toLowerCase()) || 'cursor';
}
