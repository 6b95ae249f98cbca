import type { Document } from '../html/index.ts';
import type { Page } from '../Page.ts';
import { readPage } from '../reading/index.ts';
import type { Draft } from './Draft.ts';

/** How markup says that a page has an author or a date, in any language. */
const MARKED = /datePublished|datePosted|published_time|<time[\s>]|["'\s_-](?:author|byline)["'_-]/;
const YEAR = /(?<![\d.#&])(?:19|20)\d\d(?!\d)/;
/** An unmarked byline is a short text, among the first few of the content or the last few before it. */
const NEAR = { texts: 12, characters: 120 };

/** Reading a page's columns costs more than all the rest of its export, so only a page that may have these is read. */
export function bylineOf(
  page: Page,
  document: Document,
  content: number[],
): Pick<Draft, 'authors' | 'published'> {
  if (content.length === 0 || !(MARKED.test(page.html) || hasYearNear(document, content[0]))) return {};
  const { fields } = readPage(page, { fields: ['authors', 'published'] }, document);
  const [authors, published] = fields.map(({ answer }) => answer?.value);
  return {
    authors: Array.isArray(authors) ? authors.map(String) : undefined,
    published: typeof published === 'string' ? published : undefined,
  };
}

function hasYearNear(document: Document, start: number): boolean {
  return [-1, 1].some((step) => {
    for (let node = start, seen = 0; node > 0 && node < document.size && seen < NEAR.texts; node += step) {
      if (!document.isText(node)) continue;
      const text = document.rawContent(node).trim();
      if (text.length <= NEAR.characters && YEAR.test(text)) return true;
      seen++;
    }
    return false;
  });
}
