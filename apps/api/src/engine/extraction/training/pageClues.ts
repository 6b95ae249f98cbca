// What speaks for each page being one record, against its best list. The weights are in `mining/listWeights.ts`.

import type { Clue } from '../../reading/model/Clue.ts';
import { mean, share, sum } from '../../statistics.ts';
import { pricesIn } from '../encoding/tokenClass.ts';
import { looksLikeLabel } from '../locating/labels.ts';
import { fitOf, PageTraits } from '../mining/PageTraits.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import { textNodes } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import { subjectOf } from '../rules/readStandard.ts';
import { wholePage } from '../rules/recordsOn.ts';
import { allTexts, labelIn, type OwnTexts } from './OwnTexts.ts';

/** The records of the best list on all the pages, and which texts are a page's own. */
export interface Rival {
  listed: Excerpt[];
  own: OwnTexts;
}

/** Pages are of one template if so many of them share so much of their build. */
const MIN_PAGE_SHARE = 0.75;
const SAME_TEMPLATE = 0.6;
const MIN_SHELF = 8;
/** The word that schema.org and microformats mark a review with, and that class names borrow. */
const REVIEW = /(?<!p)review/i;

/** Only several pages of one template can show that each is a record. */
export function mayBeRecords(pages: PageIndex[]): boolean {
  if (pages.length < 2) return false;
  const [model, ...others] = pages.map((page) => PageTraits.of(page).traitsIn(wholePage(page).range));
  return share(others, (traits) => fitOf(traits, [...model]) >= SAME_TEMPLATE) >= MIN_PAGE_SHARE;
}

export const PAGE_CLUES: Clue<PageIndex[], Rival>[] = [
  // What differs between detail pages lies mostly outside any list. Half of it is no evidence either way.
  {
    name: 'outside',
    expected: 10,
    measure: (pages, { listed, own }) => {
      const varying = sum(pages.map((page) => own.count(page, allTexts(page))));
      return varying === 0 ? -0.5 : 0.5 - sum(listed.map((record) => ownCountIn(record, own))) / varying;
    },
  },
  // A page that labels values of its own is about one thing, however long its reviews or statistics.
  {
    name: 'facts',
    expected: 6,
    measure: (pages, { listed, own }) =>
      mean(pages.map((page) => Math.min(1, factsOutside(listed, page, own) / 3) ** 2)),
  },
  // The items of the list are the page's own fields: short, and each with another of the site's labels.
  { name: 'fieldsListed', expected: 10, measure: shareOfFields },
  // The pages of a list do not each have a heading of their own over one record or none.
  {
    name: 'listless',
    expected: 6,
    measure: (pages, { listed, own }) => {
      const hasList = (page: PageIndex): boolean =>
        listed.filter((record) => record.page === page && ownCountIn(record, own) > 0).length > 1;
      const listless = pages.filter((page) => !hasList(page)).length;
      return (
        headingsOf(pages).length === pages.length &&
        listless > 1 &&
        Math.min(1, (3 * listless) / pages.length)
      );
    },
  },
  // Reviews are of what the page is about, unless its heading says that they are the subject.
  {
    name: 'reviews',
    expected: 6,
    measure: (pages, { listed }) =>
      headingsOf(pages).filter((heading) => !REVIEW.test(heading)).length === pages.length &&
      share(listed, ({ page, range }) => REVIEW.test([...PageTraits.of(page).traitsIn(range)].join())),
  },
  // Pages that each list many things with prices, and are no product themselves, are a shop's shelves.
  {
    name: 'shelves',
    expected: -10,
    measure: (pages, { listed }) =>
      share(pages, (page) => {
        const cards = listed.filter((record) => record.page === page && pricesIn(record.text).length > 0);
        return cards.length >= MIN_SHELF && subjectOf(page).kind !== 'product';
      }),
  },
  // The pages of one list have one heading, and the same number of records.
  {
    name: 'onePagedList',
    expected: -6,
    measure: (pages, { listed }) => {
      const counts = new Set(pages.map((page) => listed.filter((record) => record.page === page).length));
      const [heading, other] = headingsOf(pages);
      return (
        counts.size === 1 &&
        heading !== '' &&
        other === undefined &&
        Math.min(1, listed.length / pages.length / 15)
      );
    },
  },
];

function headingsOf(pages: PageIndex[]): string[] {
  const headingOf = (page: PageIndex): string =>
    page.document
      .elements('h1')
      .map((node) => page.text(node))
      .join();
  return [...new Set(pages.map(headingOf))];
}

function ownCountIn({ page, range }: Excerpt, own: OwnTexts): number {
  return own.count(page, textNodes(page.document, range));
}

function shareOfFields(pages: PageIndex[], { listed, own }: Rival): number {
  const labels = listed.flatMap(({ page, range }) => {
    const texts = textNodes(page.document, range);
    const label = texts.length > 0 && texts.length <= 3 ? labelIn(page.text(texts[0])) : '';
    return /\p{L}/u.test(label) && !own.has(label) ? `${pages.indexOf(page)} ${label}` : [];
  });
  return new Set(labels).size / (listed.length || 1);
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
