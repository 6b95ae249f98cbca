// Where a column's values are in their pages tells whether they are about the record at all.

import { valueOf, type Excerpt } from '../../extraction/page/Excerpt.ts';
import { lineage } from '../../extraction/page/NodeRange.ts';
import type { PageIndex } from '../../extraction/page/PageIndex.ts';
import { isCell } from '../../extraction/page/TableGrid.ts';
import { ROOT } from '../../html/index.ts';
import type { TriedColumn } from '../sample/Trial.ts';

const NAVIGATION_NAMES = new Set(['nav', 'title', 'select', 'button']);
const NAVIGATION_MARK = /crumb|pagination|pager|navbar|^.(?:nav|navigation|menu|footer|toc)$/i;
const NAVIGATION_RELATION = /^(?:next|prev|up)$/i;

export function isNavigation({ page, range }: Excerpt): boolean {
  const { document } = page;
  const heading = mainHeadingOf(page);
  const navigates = (node: number): boolean =>
    NAVIGATION_NAMES.has(document.name(node)) ||
    page.marks(node).some((mark) => NAVIGATION_MARK.test(mark)) ||
    document.attribute(node, 'role') === 'navigation' ||
    NAVIGATION_RELATION.test(document.attribute(node, 'rel') ?? '');
  return (
    !document.isXml &&
    lineage(document, range.from).some((node) => !document.contains(node, heading) && navigates(node))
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
  const { page, range } = value;
  const cell = lineage(page.document, range.from).find((node) => isCell(page.document, node));
  return cell !== undefined && page.text(cell) === valueOf(value) ? cell : undefined;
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
