// A list's next page may have no link on the page: a script turns to it, or JSON names it in its own way. The page is
// then stored with a hidden link, so that crawls, the tree and exports follow it as they do any other.

import { decodeHTMLAttribute } from 'entities/decode';
import { escapeAttribute } from 'entities/escape';

const OPENING = '<a data-siteloom rel="next" hidden href="';

export function withSequel(html: string, url: string): string {
  const end = /<\/(body>\s*<\/html|json)>\s*$/i.exec(html.slice(-100))?.[0].length ?? 0;
  const at = html.length - end;
  return `${html.slice(0, at)}${OPENING}${escapeAttribute(url)}"></a>${html.slice(at)}`;
}

/** The address that `withSequel` gave a page, if it is on that page's own host. */
export function sequelOf(html: string, pageUrl: string): string | undefined {
  const at = html.indexOf(OPENING);
  if (at < 0) return undefined;
  const start = at + OPENING.length;
  const url = URL.parse(decodeHTMLAttribute(html.slice(start, html.indexOf('"', start))));
  return url?.host === new URL(pageUrl).host ? url.href : undefined;
}

export function withoutSequel(html: string): string {
  const at = html.indexOf(OPENING);
  return at < 0 ? html : html.slice(0, at) + html.slice(html.indexOf('</a>', at) + '</a>'.length);
}
