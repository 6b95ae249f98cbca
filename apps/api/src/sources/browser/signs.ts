// What a page's source gives away of its need for a browser. Every crawled page passes through here, on the
// thread that answers requests, so these are single scans and nothing is parsed.

/** Less than a short paragraph. */
const MIN_CHARACTERS = 100;

const SCRIPT = /<script\b([^<>]*)>/gi;
const IS_DATA = /type=["']?[\w/+-]*(json|template)/i;
const EMPTY_MOUNT =
  /<(?:main|app-root|div id=["']?(?:root|app|__next|__nuxt)["' >])[^<>]*>?\s*<\/(?:main|app-root|div)>/;
const MORE = /(?:load|show)[-_ ]?more|infinite[-_ ]?scroll/i;
/** A button, or a link that leads nowhere, that says "next" or is a page's number. */
const PAGER =
  /<(?:button\b|a\b[^<>]{0,300}?href=["']?(?:#["' >]|#page|javascript:))[^<>]{0,300}>\s*(?:next(?: page)?\W{0,3}(?:&\w+;)?|2)\s*</i;
const MARKUP_OR_TEXT =
  /<(script|style|noscript|title|template|svg)\b[^]*?(?:<\/\1\s*>|$)|<!--[^]*?(?:-->|$)|<[^>]*>?|([^<]+)/gi;

/** The scripts of a page, each as its address without the parts that vary. Those written in the page are "". */
export function scriptsOf(html: string): string[] {
  const scripts = [...html.matchAll(SCRIPT)]
    .filter(([, attributes]) => !IS_DATA.test(attributes))
    .map(([, attributes]) => /\bsrc=["']?([^"'\s?]*)/i.exec(attributes)?.[1].replace(/\d+/g, '') ?? '');
  return [...new Set(scripts)];
}

export function looksEmpty(html: string): boolean {
  let characters = 0;
  for (const [, , text = ''] of html.matchAll(MARKUP_OR_TEXT)) {
    characters += text.trim().length;
    if (characters >= MIN_CHARACTERS) return EMPTY_MOUNT.test(html);
  }
  return true;
}

export function offersMore(html: string): boolean {
  return MORE.test(html);
}

export function hasScriptedPager(html: string): boolean {
  return PAGER.test(html);
}
