import { NO_NODE, ROOT } from '../../html/index.ts';
import { lineage, nodesIn, rangeOf, type NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import type { Content } from './Content.ts';

/** The main column has at least this share of the page's text that is no link. */
const COLUMN_SHARE = 0.2;
/** So many characters may stand between a list and its pager, and so many nodes between two page numbers. */
const PAGER_DISTANCE = 80;
const NUMBER_DISTANCE = 8;

/** Where a page itself says that its main list is: under its top heading, and before its pager. */
export class Prominence {
  private readonly content: Content;
  private readonly column: NodeRange | undefined;
  /** For each node, the first pager from there on, or `NO_NODE`. */
  private readonly nextPagers: Int32Array;

  constructor(page: PageIndex, content: Content) {
    this.content = content;
    this.column = mainColumn(page, content);
    this.nextPagers = new Int32Array(page.document.size + 1).fill(NO_NODE);
    pagersOf(page).forEach((pager, index, pagers) =>
      this.nextPagers.fill(pager, (pagers[index - 1] ?? -1) + 1, pager + 1),
    );
  }

  isInMainColumn(records: NodeRange[]): boolean {
    const { column } = this;
    return (
      column !== undefined && records[0].from >= column.from && records[records.length - 1].to <= column.to
    );
  }

  isPaged(records: NodeRange[]): boolean {
    const { to } = records[records.length - 1];
    const pager = this.nextPagers[to];
    return pager !== NO_NODE && this.content.amountIn({ from: to, to: pager }) <= PAGER_DISTANCE;
  }
}

/** The nearest ancestor of the top heading that has much to say. For a site's name that is the page, which favours no list. */
function mainColumn({ document }: PageIndex, content: Content): NodeRange | undefined {
  const headings = document.elements('h1');
  const anchor = headings.length === 1 ? headings[0] : document.elements('main').at(0);
  const plainIn = (range: NodeRange): number => content.amountIn(range) - content.linkedIn(range);
  const least = COLUMN_SHARE * plainIn(rangeOf(document, ROOT));
  return lineage(document, anchor ?? ROOT)
    .map((node) => rangeOf(document, node))
    .find((range) => plainIn(range) >= least);
}

/** The links to the next page, and those whose text is a number that follows the one before. */
function pagersOf(page: PageIndex): number[] {
  const { document } = page;
  const numberIn = (text: number): number =>
    text === NO_NODE || document.end(text) - document.start(text) > 5
      ? NaN
      : Number(/^\[?(\d+)]?$/.exec(page.text(text))?.[1]);
  return nodesIn(rangeOf(document, ROOT), (node) => {
    if (document.name(node) !== 'a') return false;
    const number = numberIn(page.firstText(node));
    if (Number.isNaN(number)) return document.attribute(node, 'rel') === 'next';
    const before = { from: Math.max(ROOT, node - NUMBER_DISTANCE), to: node };
    return nodesIn(before, (other) => document.isText(other) && numberIn(other) === number - 1).length > 0;
  });
}
