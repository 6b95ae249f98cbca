import { HEADINGS, linksOf, readDocument, titleOf, type Document } from '../../html/index.ts';
import type { Page } from '../../Page.ts';
import { declarationsOf } from './declarationsOf.ts';
import { groupLinks } from './groupLinks.ts';
import type { PageSummary } from './PageSummary.ts';
import { termsOf } from './termsOf.ts';

/** A longer title is a tag left open, which has swallowed the page. */
const MAX_TITLE_CHARACTERS = 500;
/** Generators end a heading with a link to it: a pilcrow, a section sign or a space of no width. */
export const PERMALINK_SIGN = / ?[¶§\u200b]$/;

/** Reads a page once, and keeps what inference needs, so that its source need never be read again. */
export function summarizePage(page: Page): PageSummary {
  return summarizeDocument(readDocument(page), page.url);
}

/** `summarizePage` for a caller that has read the page, and perhaps its links, already. */
export function summarizeDocument(
  document: Document,
  url: string,
  links = linksOf(document, url),
): PageSummary {
  // Menus and trails count though they are shown only on a phone, or to a screen reader.
  const whole = document.inSight('all');
  return {
    url,
    title: clipped(titleOf(document)),
    heading: clipped(headingOf(document)),
    ...groupLinks(whole, links),
    ...termsOf(whole),
    ...declarationsOf(whole, url, links),
  };
}

/** The first of the highest headings. */
function headingOf(document: Document): string | null {
  for (const name of HEADINGS) {
    const text = headingText(document, name);
    if (text !== undefined) return text;
  }
  return null;
}

/** The first heading of a rank: as it is shown, or else as a screen reader is told it. */
export function headingText(document: Document, name: string): string | undefined {
  const nodes = document.elements(name);
  const node = nodes.find((own) => document.isShown(own)) ?? nodes.at(0);
  if (node === undefined) return undefined;
  return (document.text(node) || document.inSight('all').text(node)).replace(PERMALINK_SIGN, '');
}

function clipped(text: string | null): string | null {
  return text?.slice(0, MAX_TITLE_CHARACTERS).toWellFormed() ?? null;
}
