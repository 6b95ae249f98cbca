import { baseUrlOf, readMarkup, type Document } from '../html/index.ts';
import { decimalMarkOf, knownLocale, type DecimalMark } from '../locales.ts';
import type { Page } from '../Page.ts';

/** What a page's values are read against. */
export interface Setting {
  locale: string | null;
  baseUrl: string;
  /** The one that a column has, where its values or a person's choice of locale tell it. */
  decimalMark?: DecimalMark;
}

/** A page declares both in its head, which is all that is read. */
const LONGEST_HEAD = 20_000;
const LANGUAGE_METAS = new Set(['content-language', 'og:locale']);

/** A rule's own locale comes before the page's. */
export function settingOf({ url, html }: Page, ruleLocale: string | null): Setting {
  const start = html.slice(0, LONGEST_HEAD);
  const head = readMarkup(start.split(/<body[\s>]/i, 1)[0]);
  const locales = (ruleLocale ? [ruleLocale] : declaredTags(head)).flatMap((tag) => knownLocale(tag) ?? []);
  // Of "en" and "en-GB", the one that names a country says more.
  const locale = locales.find((tag) => tag.startsWith(`${locales[0]}-`)) ?? locales.at(0) ?? null;
  return {
    locale,
    baseUrl: baseUrlOf(head, url),
    decimalMark: ruleLocale && locale ? decimalMarkOf(locale) : undefined,
  };
}

function declaredTags(head: Document): string[] {
  const roots = ['html', 'feed'].flatMap((name) => head.elements(name));
  const metas = head.elements('meta').filter((meta) => {
    const name = head.attribute(meta, 'http-equiv') ?? head.attribute(meta, 'property') ?? '';
    return LANGUAGE_METAS.has(name.toLowerCase());
  });
  return [
    ...roots.flatMap((root) => head.attribute(root, 'lang') ?? head.attribute(root, 'xml:lang') ?? []),
    ...metas.flatMap((meta) => head.attribute(meta, 'content') ?? []),
    ...head.elements('language').map((element) => head.text(element)),
  ];
}
