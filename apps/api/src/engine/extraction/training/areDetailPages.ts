import { distinct } from '../../collections.ts';
import { ROOT } from '../../html/index.ts';
import { countEach, share, sum } from '../../statistics.ts';
import { looksLikeLabel, openingLabel } from '../locating/labels.ts';
import { fitOf, PageTraits } from '../mining/PageTraits.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import { textNodes } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import { wholePage } from '../rules/recordsOn.ts';

/** Pages are of one template if so many of them share so much of their build. */
const MIN_PAGE_SHARE = 0.75;
const SAME_TEMPLATE = 0.6;
/** Pages are records if their best list holds less than this share of the texts that vary between them. */
const LIST_SHARE = 0.55;
/** A list is one record's fields if its items have no more texts than this, and this share open with a new label. */
const MAX_FIELD_TEXTS = 3;
const LABELLED_SHARE = 0.4;
/** A page with so many labelled values of its own is about one thing, however long its reviews or statistics. */
const MIN_FACTS = 3;
/** Pages under one heading, each with the same number of records and at least this many, are those of one list. */
const FULL_PAGE = 15;
const LISTLESS_SHARE = 0.3;
/** The word that schema.org and microformats mark a review with, and that class names borrow. */
const REVIEW = /(?<!p)review/i;

/** Tells a page's own texts from the site's, which most of the pages have. */
export class OwnTexts {
  private readonly pages: number;
  private readonly counts: Map<string, number>;

  constructor(pages: PageIndex[]) {
    const phrases = (page: PageIndex): string[] =>
      allTexts(page).flatMap((node) => [page.text(node), labelIn(page.text(node))]);
    this.pages = pages.length;
    this.counts = countEach(pages.length > 1 ? pages.flatMap((page) => [...new Set(phrases(page))]) : []);
  }

  has(text: string): boolean {
    return (this.counts.get(text) ?? 0) <= Math.max(1, this.pages / 2);
  }

  /** How many of the text nodes are the page's own. */
  count(page: PageIndex, nodes: number[]): number {
    return nodes.filter((node) => this.has(page.text(node))).length;
  }
}

/** Whether each page is one record: they are of one template, and differ mostly outside their main list. */
export function areDetailPages(pages: PageIndex[], listed: Excerpt[], own: OwnTexts): boolean {
  if (pages.length < 2) return false;
  const [model, ...others] = pages.map((page) => PageTraits.of(page).traitsIn(wholePage(page).range));
  if (share(others, (traits) => fitOf(traits, [...model]) >= SAME_TEMPLATE) < MIN_PAGE_SHARE) return false;
  const counts = pages.map((page) => listed.filter((record) => record.page === page).length);
  const headings = new Set(
    pages.map((page) =>
      page.document
        .elements('h1')
        .map((node) => page.text(node))
        .join(),
    ),
  );
  const isPaged =
    headings.size === 1 && !headings.has('') && counts[0] >= FULL_PAGE && new Set(counts).size === 1;
  if (isPaged && !listed.some((record) => openingLabel(record.page, record.range))) return false;
  // The pages of a list do not each have a heading of their own over one record or none.
  const isOwn = ({ page, range }: Excerpt): boolean => own.count(page, textNodes(page.document, range)) > 0;
  const ownCounts = pages.map(
    (page) => listed.filter((record) => record.page === page && isOwn(record)).length,
  );
  const listless = ownCounts.filter((count) => count < 2).length;
  if (headings.size === pages.length && listless >= Math.max(2, LISTLESS_SHARE * pages.length)) return true;
  // Reviews are of what the page is about, unless its heading says that they are the subject.
  const areSubjects =
    headings.size === pages.length && ![...headings].some((heading) => REVIEW.test(heading));
  if (areSubjects && share(listed, isReview) > 0.5) return true;
  if (share(pages, (page) => factsOutside(listed, page, own) >= MIN_FACTS) >= MIN_PAGE_SHARE) return true;
  const items = listed.map(({ page, range }) => ({ page, texts: textNodes(page.document, range) }));
  const varying = sum(pages.map((page) => own.count(page, allTexts(page))));
  const isField = ({ page, texts }: (typeof items)[number]): boolean =>
    texts.length > 0 &&
    texts.length <= MAX_FIELD_TEXTS &&
    /\p{L}/u.test(page.text(texts[0])) &&
    !own.has(labelIn(page.text(texts[0])));
  const inList = sum(items.map(({ page, texts }) => own.count(page, texts)));
  const fields = distinct(
    items.filter(isField),
    ({ page, texts }) => `${pages.indexOf(page)} ${labelIn(page.text(texts[0]))}`,
  );
  return varying > 0 && (inList < LIST_SHARE * varying || fields.length >= LABELLED_SHARE * items.length);
}

/** How many of the site's labels stand before a value of the page's own, outside its list. */
function factsOutside(listed: Excerpt[], page: PageIndex, own: OwnTexts): number {
  const inList = new Set(
    listed.flatMap((record) => (record.page === page ? textNodes(page.document, record.range) : [])),
  );
  const texts = allTexts(page).filter((node) => !inList.has(node));
  const labels = texts.flatMap((node, index) => {
    const text = page.text(node);
    const label = labelIn(text);
    if (own.has(label) || !/\p{L}/u.test(label)) return [];
    const next = texts[index + 1];
    const leadsToOwn = next !== undefined && own.has(page.text(next)) && looksLikeLabel(page, node);
    return own.has(text) || leadsToOwn ? [label] : [];
  });
  return new Set(labels).size;
}

function isReview({ page, range }: Excerpt): boolean {
  return [...PageTraits.of(page).traitsIn(range)].some((trait) => REVIEW.test(trait));
}

function labelIn(text: string): string {
  return text.split(/[:：]/, 1)[0];
}

function allTexts({ document }: PageIndex): number[] {
  return textNodes(document, { from: ROOT, to: document.size });
}
