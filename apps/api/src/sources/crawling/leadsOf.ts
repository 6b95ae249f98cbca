import { hash } from 'node:crypto';
import { MARK, type PageSummary } from '../../engine/hierarchy/summary/PageSummary.ts';
import { baseUrlOf, type Document, type Link } from '../../engine/html/index.ts';
import { layoutOf } from '../../engine/layout/layoutOf.ts';
import { sequelOf } from '../sequel.ts';
import { gistOf } from './gistOf.ts';
import { signInOf, type SignIn } from './judging/signInOf.ts';
import { plainAddress } from './plainAddress.ts';
import { isDated, listOf, shapeOf } from './series.ts';

/** Where a page leads a crawl, and how to tell it from the others. */
export interface Leads {
  links: string[];
  /** Those of them that are further pages of the same list. */
  onward: string[];
  /** The next page, where it is a part of this one's address or its reply. It is followed in any scope. */
  sequel: string | null;
  canonical: string | null;
  /** Where a `<meta>` refresh sends the reader before there is time to read. */
  refresh: string | null;
  signIn: SignIn;
  layout: number[];
  /** Whether it says no more than a notice might. */
  isShort: boolean;
  /** A hash of its text and images. */
  content: string;
  /** The same, but a short page's is without numbers and addresses: a notice may tell the time, or what was asked for. */
  wording: string;
  /** A hash of all its source. */
  source: string;
  /** For a page of a list or calendar: a hash of what it shows, without the links to its neighbours. */
  listing: string | null;
  /** The same, also without its own number or date. */
  gist: string | null;
}

const NEXT =
  /\b(next|older|more|weiter|nächste|suivante?|siguiente|próxim[ao]|successiv[ao]|volgende)\b|[›»→>次下]/i;
const LONGEST_NEXT_LABEL = 30;
const REFRESH = /^\s*([\d.]+)\s*[;,\s]\s*(?:url\s*=\s*)?['"]?([^'"]+)/i;
const UNREAD_SECONDS = 1;
const LONGEST_NOTICE = 3000;

export function leadsOf(document: Document, anchors: Link[], summary: PageSummary): Leads {
  const { url } = summary;
  const base = baseUrlOf(document, url);
  const resolve = (href = ''): string | undefined => plainAddress(URL.parse(href, base)?.href ?? '');
  const links = anchors
    .map(({ url, node }) => ({ url: plainAddress(url) ?? '', node }))
    .filter(({ url }) => url);
  const declaredNext = document
    .elements('link')
    .filter((node) => document.attribute(node, 'rel')?.toLowerCase() === 'next')
    .flatMap((node) => resolve(document.attribute(node, 'href')) ?? []);
  const [, seconds, destination] = REFRESH.exec(refreshOf(document) ?? '') ?? [];
  const refresh = destination && resolve(destination);

  const marked = summary.links
    .filter(({ marks }) => marks & MARK.onward)
    .flatMap(({ url }) => plainAddress(url) ?? []);
  const labelled = links.filter(({ node }) => saysNext(document, node)).map(({ url }) => url);
  const sequel = plainAddress(sequelOf(document.source, url) ?? '') ?? null;
  const onward = [...new Set([...declaredNext, ...marked, ...labelled])].filter(
    (link) => link !== url && (link === sequel || isSameList(link, url)),
  );
  const [list, dated, further] = [listOf(url), isDated(url), new Set(onward)];
  const [stem] = list.split('?');
  const neighbours = links.filter(
    ({ url }) =>
      further.has(url) || (url.startsWith(stem) && listOf(url) === list) || (dated && isDated(url)),
  );
  const isInRun = onward.length > 0 || neighbours.some((link) => link.url !== url);
  const shown = shownBy(document, []).join('\n') || document.source;
  const isShort = shown.length <= LONGEST_NOTICE;
  const content = hash('sha1', shown, 'base64');
  return {
    links: [...new Set([...links.map((link) => link.url), ...declaredNext, ...(refresh ? [refresh] : [])])],
    onward,
    sequel,
    canonical: plainAddress(summary.canonical ?? '') ?? null,
    refresh: refresh && refresh !== url && Number(seconds) <= UNREAD_SECONDS ? refresh : null,
    signIn: signInOf(document),
    layout: layoutOf(document),
    isShort,
    content,
    wording: isShort ? hash('sha1', plainWordsOf(shown), 'base64') : content,
    source: hash('sha1', document.source, 'base64'),
    ...(isInRun ? runHashes(document, links, neighbours, summary) : { listing: null, gist: null }),
  };
}

function plainWordsOf(text: string): string {
  return text
    .split(/\s+/)
    .filter((word) => !/[\d/]/.test(word))
    .join(' ');
}

/** Browsers that run scripts ignore one inside `<noscript>`. */
function refreshOf(document: Document): string | undefined {
  const meta = document
    .elements('meta')
    .filter((node) => document.name(document.parent(node)) !== 'noscript')
    .find((node) => document.attribute(node, 'http-equiv')?.toLowerCase() === 'refresh');
  return meta === undefined ? undefined : document.attribute(meta, 'content');
}

function saysNext(document: Document, link: number): boolean {
  const label = document.attribute(link, 'aria-label') ?? document.text(link);
  return label.length <= LONGEST_NEXT_LABEL && NEXT.test(label);
}

/** A list's first page often has no number, which the second then adds. */
function isSameList(link: string, url: string): boolean {
  return shapeOf(link) === shapeOf(url) || shapeOf(link).replace(/[/_]?0\?/, '?') === shapeOf(url);
}

function runHashes(
  document: Document,
  links: Link[],
  neighbours: Link[],
  { url, language }: PageSummary,
): Pick<Leads, 'listing' | 'gist'> {
  const left = new Set(neighbours);
  const shown = shownBy(document, [...document.elements('title'), ...neighbours.map(({ node }) => node)]);
  const text = [...shown, ...links.filter((link) => !left.has(link)).map((link) => link.url)].join('\n');
  return { listing: hash('sha1', text, 'base64'), gist: gistOf(text, url, language) };
}

/** The texts and the addresses of images, apart from those within some elements. */
function shownBy(document: Document, without: number[]): string[] {
  const skipped = new Set(without);
  const shown: string[] = [];
  for (let node = 0; node < document.size; node++) {
    if (skipped.has(node)) node = document.after(node) - 1;
    else if (document.isText(node)) shown.push(document.rawContent(node).trim());
    else if (document.name(node) === 'img') shown.push(document.attribute(node, 'src') ?? '');
  }
  return shown;
}
