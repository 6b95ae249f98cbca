import { HEADINGS, linksOf, readDocument, titleOf, type Document } from '../../html/index.ts';
import type { Page } from '../../Page.ts';
import { declarationsOf } from './declarationsOf.ts';
import { groupLinks } from './groupLinks.ts';
import type { PageSummary } from './PageSummary.ts';
import { termsOf } from './termsOf.ts';

/** A longer title is a tag left open, which has swallowed the page. */
const MAX_TITLE_CHARACTERS = 500;
/** Generators end a heading with a link to it: a pilcrow, a section sign or a space of no width. */
const PERMALINK_SIGN = / ?[¶§\u200b]$/;

/** Reads a page once, and keeps what inference needs, so that its source need never be read again. */
export function summarizePage({ url, html }: Page): PageSummary {
  return summarizeDocument(readDocument(html), url);
}

/** `summarizePage` for a caller that has read the page, and perhaps its links, already. */
export function summarizeDocument(
  document: Document,
  url: string,
  links = linksOf(document, url),
): PageSummary {
  return {
    url,
    title: clipped(titleOf(document)),
    heading: clipped(headingOf(document)),
    ...groupLinks(document, links),
    ...termsOf(document),
    ...declarationsOf(document, url, links),
  };
}

function headingOf(document: Document): string | null {
  for (const name of HEADINGS) {
    const [node] = document.elements(name);
    if (node !== undefined) return document.text(node).replace(PERMALINK_SIGN, '');
  }
  return null;
}

function clipped(text: string | null): string | null {
  return text?.slice(0, MAX_TITLE_CHARACTERS).toWellFormed() ?? null;
}
