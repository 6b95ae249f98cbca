import { summarizeDocument, type PageSummary } from '../hierarchy/index.ts';
import { AddressBook } from '../hierarchy/site/AddressBook.ts';
import { findOriginals } from '../hierarchy/site/findOriginals.ts';
import { readDocument } from '../html/index.ts';
import type { Page } from '../Page.ts';
import { groupByTemplate } from '../layout/groupByTemplate.ts';
import { layoutOf, type Layout } from '../layout/layoutOf.ts';

/** All that is kept of a page until its template is known. */
export type PageProfile = PageSummary & { layout: Layout };

export interface SortedPage {
  url: string;
  aliases?: string[];
  template: number;
  /** The index of the page that it is a copy of, or its own. */
  original: number;
}

export function profilePage(page: Page): PageProfile {
  const document = readDocument(page);
  return { ...summarizeDocument(document, page.url), layout: layoutOf(document) };
}

/** Gives each page its template, and tells the copies from their originals. */
export function sortPages(profiles: (PageProfile & { aliases?: string[] })[]): SortedPage[] {
  const originals = findOriginals(profiles, new AddressBook(profiles), new Set());
  const templates = groupByTemplate(profiles.map(({ layout }) => layout));
  return profiles.map(({ url, aliases }, page) => ({
    url,
    aliases,
    template: templates[page],
    original: originals[page],
  }));
}
