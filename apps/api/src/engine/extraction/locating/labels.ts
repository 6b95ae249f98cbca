import { NO_NODE } from '../../html/index.ts';
import { lineage, type NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import { isCell } from '../page/TableGrid.ts';
import type { Scope } from './Scope.ts';

/** Longer text is content, not a label. */
export const LONGEST_LABEL = 50;
const FEW_WORDS = /^\p{L}[^\s\d]*(?: [^\s\d]+){0,2}$/u;
const OPENING_LABEL = /^\p{L}[^:：\d\s]{0,20}(?: [^:：\d\s]{1,20}){0,2}(?::(?=\s|$)|：)/u;
/** The word before an author's name, in the commonest languages of the web. */
export const BY = '(?:by|von|por|par|door|przez|от)';
/** How far below a label's parent its value may lie. */
const VALUE_DEPTH = 4;

/** The nearest text before the node that is more than punctuation. */
export function labelBefore({ page, range }: Scope, node: number): number {
  const before = (from: number): number =>
    from > range.from ? page.nearestText(from - 1, range.from - 1) : NO_NODE;
  const text = before(node);
  return text !== NO_NODE && /^[:：]$/.test(page.text(text)) ? before(text) : text;
}

/** Whether a text is set out as a label: by its colon, its tag, or as the first cell of two. */
export function looksLikeLabel(page: PageIndex, text: number): boolean {
  const { document } = page;
  if (text === NO_NODE || page.text(text).length > LONGEST_LABEL || !/\p{L}/u.test(page.text(text)))
    return false;
  const next = page.nearestText(text + 1, document.size);
  if (/[:：]$/.test(page.text(text)) || (next !== NO_NODE && /^[:：]/.test(page.text(next)))) return true;
  const wrappers = wrappersOf(page, text);
  if (wrappers.some((node) => document.name(node) === 'a')) return false;
  return wrappers.some((node) => {
    if (/^(th|dt|label)$/.test(document.name(node))) return true;
    return isCell(document, node) && page.rank(node) === 1 && page.rankFromEnd(node) === 2;
  });
}

/** The few words and the colon that a range begins with, or nothing. */
export function openingLabel(page: PageIndex, { from, to }: NodeRange): string {
  const first = page.nearestText(from, to);
  return first === NO_NODE ? '' : (OPENING_LABEL.exec(page.text(first))?.[0] ?? '');
}

/** Whether a text may be the label of a node: a few words, not a link, in an element just before it. */
export function mayLabel(page: PageIndex, text: number, node: number): boolean {
  if (text === NO_NODE || !FEW_WORDS.test(page.text(text))) return false;
  const wrappers = wrappersOf(page, text);
  const outermost = wrappers.at(-1);
  if (outermost === undefined || wrappers.some((own) => page.document.name(own) === 'a')) return false;
  return lineage(page.document, node).slice(0, VALUE_DEPTH).includes(page.document.parent(outermost));
}

/** Whether a few words open one of several rows that each hold two elements, as a label and its value do. */
export function opensPair(page: PageIndex, text: number): boolean {
  const { document } = page;
  const label =
    text === NO_NODE || !FEW_WORDS.test(page.text(text)) ? undefined : wrappersOf(page, text).at(-1);
  const row = label === undefined ? NO_NODE : document.parent(label);
  if (
    label === undefined ||
    row <= 0 ||
    page.firstText(row) !== text ||
    /^(a|h\d)$/.test(document.name(label))
  )
    return false;
  const isPair = (node: number): boolean =>
    node !== NO_NODE &&
    page.kind(node) === page.kind(row) &&
    document.children(node).length === 2 &&
    page.kind(node + 1) === page.kind(label);
  return isPair(row) && [page.document.previousSibling(row), page.nextSibling(row)].some(isPair);
}

/** The elements whose only text this is, the innermost first. */
function wrappersOf(page: PageIndex, text: number): number[] {
  const { document } = page;
  const wrappers: number[] = [];
  for (
    let node = document.parent(text);
    node > 0 && page.firstText(node) === text;
    node = document.parent(node)
  ) {
    if (page.nearestText(text + 1, document.after(node)) !== NO_NODE) break;
    wrappers.push(node);
  }
  return wrappers;
}
