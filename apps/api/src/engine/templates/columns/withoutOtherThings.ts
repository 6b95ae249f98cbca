import { cached } from '../../collections.ts';
import { looksLikeLabel } from '../../extraction/locating/labels.ts';
import { findLists } from '../../extraction/mining/findLists.ts';
import type { Excerpt } from '../../extraction/page/Excerpt.ts';
import { rangeOf, textNodes, type NodeRange } from '../../extraction/page/NodeRange.ts';
import type { PageIndex } from '../../extraction/page/PageIndex.ts';
import type { Rule } from '../../extraction/rules/Rule.ts';
import { visibleSlots } from '../../extraction/rules/slots.ts';
import { OwnTexts } from '../../extraction/training/OwnTexts.ts';
import { ROOT } from '../../html/index.ts';
import { pageAddress } from '../../pageAddress.ts';
import { mean, share } from '../../statistics.ts';
import { WELL_FILLED, type Trial, type TriedColumn } from '../sample/Trial.ts';
import {
  cellOf,
  isLabelled,
  isOfInnerTable,
  isMainHeading,
  isNavigation,
  mainHeadingOf,
  NAVIGATION_RELATION,
} from './whereabouts.ts';
import { withoutSlots } from './withoutSlots.ts';

/** What a page declares about the site, its menus or its reviewers, and not about its own subject. */
const OTHER_DATA =
  /^(?:BreadcrumbList|WebSite|WebPage|Organization)\.|\.review\.|^meta\.(?!product:|article:pub|citation_)/;
/** The items of a list of other things are built this much alike, and each says this many things of its own. */
const MIN_UNIFORMITY = 0.7;
const MIN_OWN_TEXTS = 1.5;
/** A list is not recognised on every page: one with a single review has none. */
const MIN_ELSEWHERE = 0.3;

/**
 * A detail rule without the slots that are about something else: menus, reviews and related products. They are taken
 * out and not merely hidden, or a page that lacks them would seem to be of another template.
 */
export function withoutOtherThings(
  { rule, pages, columns }: Trial,
  isSibling: (url: string) => boolean,
): Rule {
  const ownTexts = new OwnTexts(pages.map(({ index }) => index));
  const lists = new Map<PageIndex, NodeRange[]>();
  const isInList = ({ page, range }: Excerpt): boolean =>
    cached(lists, page, () => listedOn(page, ownTexts, isSibling)).some(
      ({ from, to }) => from <= range.from && range.from < to,
    );

  function isOther(column: TriedColumn): boolean {
    const { slot, values } = column;
    if (slot.role || share(values, isMainHeading) > 0.5) return false;
    if (slot.places.some((place) => place.kind === 'data' && OTHER_DATA.test(place.path))) return true;
    if (NAVIGATION_RELATION.test(slot.suggestedName ?? '') && share(values, linkAround) > 0.5) return true;
    if (share(values, isNavigation) > 0.5) return true;
    // The rows of a specification look like a list, but are the same on every page.
    const isSpecified =
      column.fill >= WELL_FILLED &&
      cellOf(column) !== undefined &&
      isLabelled(column) &&
      !isOfInnerTable(column);
    if (!isSpecified && share(values, isInList) >= MIN_ELSEWHERE) return true;
    return !isLabelled(column) && share(values, (value) => isSibling(linkAround(value))) >= MIN_ELSEWHERE;
  }

  const others = columns.filter(isOther).map(({ slot }) => slot.id);
  const rest = withoutSlots(rule, others);
  const slots = rest.slots.filter((slot) => {
    const parts = visibleSlots({ slots: [slot] });
    return parts.some(({ selected }) => selected) || !parts.some(({ id }) => others.includes(id));
  });
  return { ...rest, slots };
}

/** A table of labelled values is no such list: it is the page's own. */
function listedOn(page: PageIndex, own: OwnTexts, isSibling: (url: string) => boolean): NodeRange[] {
  const heading = mainHeadingOf(page);
  const isBesideHeading = (node: number): boolean =>
    heading !== ROOT && page.document.contains(page.document.parent(heading), node);
  return findLists(page).flatMap(({ records, uniformity }) => {
    const texts = records.map((record) => textNodes(page.document, record));
    const areRelated =
      share(texts, (nodes) =>
        nodes.some((node) => isSibling(linkAround({ page, range: rangeOf(page.document, node) }))),
      ) > 0.5;
    const isOfThings =
      uniformity >= MIN_UNIFORMITY &&
      (areRelated || mean(texts.map((nodes) => own.count(page, nodes))) >= MIN_OWN_TEXTS) &&
      share(texts, ([first]) => first !== undefined && looksLikeLabel(page, first)) < 0.5 &&
      !records.some(({ from, to }) => from <= heading && heading < to);
    // A page's own price looks like those of the related products, and may be mined as the first of them.
    const apart = records.filter(({ from }) => !isBesideHeading(from));
    return isOfThings ? (apart.length > 0 ? apart : records) : [];
  });
}

/** Where the link that is a value, or that holds it, leads, if that is to another page. */
function linkAround({ page, range }: Pick<Excerpt, 'page' | 'range'>): string {
  const { document } = page;
  const link = [range.from, range.from + 1, document.parent(range.from)].find(
    (node) => node < range.to && document.name(node) === 'a',
  );
  const href = link === undefined ? undefined : document.attribute(link, 'href');
  const url = pageAddress(href, page.baseUrl);
  return url && url !== page.url ? url : '';
}
