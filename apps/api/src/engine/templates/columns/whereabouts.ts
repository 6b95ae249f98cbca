// Where a column's values are in their pages tells whether they are about the record at all.

import { valueOf, type Excerpt } from '../../extraction/page/Excerpt.ts';
import { lineage } from '../../extraction/page/NodeRange.ts';
import type { PageIndex } from '../../extraction/page/PageIndex.ts';
import { isCell } from '../../extraction/page/TableGrid.ts';
import { HEADINGS, ROOT } from '../../html/index.ts';
import type { TriedColumn } from '../sample/Trial.ts';

const NAVIGATION_NAMES = new Set(['nav', 'title', 'select', 'button']);
const NAVIGATION_MARK =
  /crumb|pagination|pager|nav-?(?:bar|header|footer|panel)|^.(?:nav|navigation|menu|footer|toc)$/i;
/** As a link's `rel`, or as the label before it. */
export const NAVIGATION_RELATION = /^(?:next|prev|previous|up)$/i;
/** A table of no more rows may only lay a page out. */
const FEW_ROWS = 2;

export function isNavigation({ page, range }: Excerpt): boolean {
  const { document } = page;
  const heading = mainHeadingOf(page);
  const navigates = (node: number): boolean =>
    NAVIGATION_NAMES.has(document.name(node)) ||
    page.marks(node).some((mark) => NAVIGATION_MARK.test(mark)) ||
    document.attribute(node, 'role') === 'navigation' ||
    NAVIGATION_RELATION.test(document.attribute(node, 'rel') ?? '') ||
    document.attribute(node, 'accesskey') !== undefined;
  const link = range.from + 1 < range.to && document.name(range.from + 1) === 'a' ? [range.from + 1] : [];
  return (
    !document.isXml &&
    [...link, ...lineage(document, range.from)].some(
      (node) => !document.contains(node, heading) && navigates(node),
    )
  );
}

export function isMainHeading({ page, range }: Excerpt): boolean {
  return lineage(page.document, range.from).some((node) => page.document.name(node) === 'h1');
}

export function mainHeadingOf({ document }: PageIndex): number {
  return document.elements('h1').at(0) ?? ROOT;
}

/** The table cell that is all of a column's first value. */
export function cellOf({ values }: TriedColumn): number | undefined {
  const [value] = values;
  if (!value || value.source !== 'nodes') return undefined;
  const cell = cellAround(value);
  return cell !== undefined && value.page.text(cell) === valueOf(value) ? cell : undefined;
}

function cellAround({ page: { document }, range }: Excerpt): number | undefined {
  return lineage(document, range.from).find((node) => isCell(document, node));
}

/** Whether a column is one of a list within the record: a cell that opens one of several rows, or shares their header. */
export function isOfInnerTable({ slot, values: [value] }: TriedColumn): boolean {
  const { page, range } = value;
  const { document } = page;
  const cell = cellAround(value);
  if (cell === undefined || page.text(cell) !== page.text(range.from)) return false;
  const row = document.parent(cell);
  const cellsOf = (own: number): number[] =>
    document.children(own).filter((node) => document.name(node) === 'td');
  const rows = document.children(document.parent(row)).filter((own) => cellsOf(own).length > 1);
  const header = page.gridOf(row)?.headerOf(cell);
  const isHeaded = header !== undefined && page.text(header) === slot.suggestedName;
  return (
    rows.length > FEW_ROWS && rows.includes(row) && (isHeaded || page.firstText(row) === page.firstText(cell))
  );
}

export function isHeading({ page: { document }, range }: Excerpt): boolean {
  return lineage(document, range.from).some((node) => HEADINGS.includes(document.name(node)));
}

/** Whether the column's suggested name is what the page itself calls it, and not a guess from its markup. */
export function isLabelled(column: TriedColumn): boolean {
  const {
    slot: { suggestedName },
    values,
  } = column;
  const cell = cellOf(column);
  if (cell !== undefined && values[0].page.gridOf(values[0].page.document.parent(cell))?.headerOf(cell))
    return true;
  const isNamedOnPage = ({ page, range }: Excerpt): boolean =>
    page
      .nodesMentioning(suggestedName?.split(/[\s&]/, 1)[0] ?? '')
      .some(
        (node) =>
          node < range.to &&
          page.document.isText(node) &&
          page.text(node).split(/\s*[:：]/, 1)[0] === suggestedName,
      );
  return values.slice(0, 2).some(isNamedOnPage);
}
