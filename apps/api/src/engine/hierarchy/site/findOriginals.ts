import type { SitePage } from '../summary/PageSummary.ts';
import { resemblance } from '../summary/termsOf.ts';
import { NO_PAGE, type AddressBook } from './AddressBook.ts';
import { DisjointSets } from './DisjointSets.ts';

/** Two fetches of one page may differ by a date or an advertisement. */
const SAME_CONTENT = 0.9;
/** A page that only redirects has a line of text at most. */
const MAX_REDIRECT_TERMS = 40;

/**
 * For each page, the page that it is a copy of, or itself. Pages are copies when their addresses or their
 * canonical links say so and their content agrees, since sites name all sorts of things as canonical.
 * The pages in `kept` are never copies.
 */
export function findOriginals(pages: SitePage[], book: AddressBook, kept: Set<number>): Int32Array {
  const copies = new DisjointSets(pages.length);
  const firstWithCanonical = new Map<string, number>();
  const redirects = new Set<number>();
  for (const [page, { url, terms, fingerprint, canonical, redirect }] of pages.entries()) {
    copies.join(book.find(url), page);
    const spelling = book.firstSpelling(page);
    if (spelling !== page && isSamePage(pages[spelling], pages[page])) copies.join(spelling, page);
    if (redirect && terms.length <= MAX_REDIRECT_TERMS && book.find(redirect) !== NO_PAGE) {
      copies.join(book.find(redirect), page);
      redirects.add(page);
    }
    const named = book.find(canonical);
    if (named !== NO_PAGE && pages[named].fingerprint === fingerprint) {
      copies.join(named, page);
    } else if (canonical) {
      const key = `${fingerprint} ${canonical}`;
      if (!firstWithCanonical.has(key)) firstWithCanonical.set(key, page);
      copies.join(firstWithCanonical.get(key) ?? page, page);
    }
  }

  function rank(page: number): number {
    if (kept.has(page)) return 3;
    if (redirects.has(page)) return 0;
    return book.find(pages[page].canonical) === page ? 2 : 1;
  }
  const best = new Int32Array(pages.length).fill(NO_PAGE);
  for (const page of pages.keys()) {
    const set = copies.find(page);
    if (best[set] === NO_PAGE || rank(page) > rank(best[set])) best[set] = page;
  }
  return best.map((_, page) => (kept.has(page) ? page : best[copies.find(page)]));
}

function isSamePage(a: SitePage, b: SitePage): boolean {
  return a.title === b.title && resemblance(a.terms, b.terms) >= SAME_CONTENT;
}
