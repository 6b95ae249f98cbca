import { baseUrlOf, type Document, type Link } from '../../html/index.ts';
import { pageAddress } from '../../pageAddress.ts';
import type { PageSummary } from './PageSummary.ts';
import { jsonTrailOf, markedTrailOf } from './trailOf.ts';

type Declarations = Pick<PageSummary, 'trail' | 'up' | 'canonical' | 'redirect' | 'language'>;

const INSTANT_REFRESH = /^\s*0\s*[;,]\s*url\s*=\s*['"]?([^'"]+)/i;

/** What a page says outright about its place in the site. */
export function declarationsOf(document: Document, pageUrl: string, links: Link[]): Declarations {
  const base = baseUrlOf(document, pageUrl);
  const resolve = (href: string | undefined): string | null => pageAddress(href, base) ?? null;
  const hrefOf = (node: number | undefined): string | null =>
    node === undefined ? null : resolve(document.attribute(node, 'href'));
  const has = (node: number, attribute: string, word: string): boolean =>
    document.attribute(node, attribute)?.toLowerCase().split(' ').includes(word) ?? false;

  const headLinks = document.elements('link');
  const up =
    headLinks.find((node) => has(node, 'rel', 'up')) ??
    links.find(({ node }) => has(node, 'rel', 'up') || has(node, 'accesskey', 'u'))?.node;
  const refresh = document.elements('meta').find((node) => has(node, 'http-equiv', 'refresh'));
  const marked = markedTrailOf(document, links);
  const [html] = document.elements('html');
  const language = html === undefined ? undefined : document.attribute(html, 'lang');
  return {
    trail: marked.length > 0 ? marked : jsonTrailOf(document).flatMap((href) => resolve(href) ?? []),
    up: hrefOf(up),
    canonical: hrefOf(headLinks.find((node) => has(node, 'rel', 'canonical'))),
    redirect:
      refresh === undefined
        ? null
        : resolve(INSTANT_REFRESH.exec(document.attribute(refresh, 'content') ?? '')?.[1]),
    language: /^[a-z]{2,3}/.exec(language?.toLowerCase() ?? '')?.[0] ?? null,
  };
}
