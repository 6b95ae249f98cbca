import { NO_NODE, type Document } from '../../html/index.ts';
import type { NodeRange } from './NodeRange.ts';
import type { PageIndex } from './PageIndex.ts';

/** What may end a run, beside a kind of element such as `span.date`. */
export const ANY_BLOCK = '#block';
export const ANY_ELEMENT = '#element';

/** A block, or an inline element around one. */
export function breaksLine(document: Document, node: number): boolean {
  for (let inner = node; inner < document.after(node); inner++)
    if (document.isBlock(inner) && document.isShown(inner)) return true;
  return false;
}

/** A node with the siblings that follow it, up to the first that `until` names, and never past `limit`. */
export function runFrom(page: PageIndex, node: number, until: string[] | null, limit: number): NodeRange {
  const { document } = page;
  if (!until) return { from: node, to: Math.min(document.after(node), limit) };
  const stops = (sibling: number, stop: string): boolean => {
    if (stop === ANY_BLOCK) return breaksLine(document, sibling);
    return stop === ANY_ELEMENT ? !document.isText(sibling) : page.kind(sibling) === stop;
  };
  let last = node;
  for (let next = page.nextSibling(last); next !== NO_NODE && next < limit; next = page.nextSibling(last)) {
    if (until.some((stop) => stops(next, stop))) break;
    last = next;
  }
  return { from: node, to: Math.min(document.after(last), limit) };
}

/** Whether a node opens a paragraph: a line that follows more than a single `br`. */
export function followsGap(page: PageIndex, node: number): boolean {
  const previous = page.document.previousSibling(node);
  if (page.line(node) === 0) return false;
  if (page.line(node) === 1) return true;
  const isBreak = (own: number): boolean => own !== NO_NODE && page.document.name(own) === 'br';
  return isBreak(previous)
    ? isBreak(page.document.previousSibling(previous))
    : page.document.isBlock(previous);
}

/** Text of this many characters is a sentence under way, not a label or a separator. */
const RUNNING_TEXT = 24;

/** Whether an element is a writer's own markup, and no field: it stands in a listing, or in the middle of a sentence. */
export function isInRunningText(document: Document, node: number): boolean {
  if (document.isText(node) || document.isBlock(node)) return false;
  const parent = document.parent(node);
  if (document.name(parent) === 'pre') return document.name(node) !== 'a';
  const next = document.after(node);
  if (!isTextOf(document, parent, node - 1) || !isTextOf(document, parent, next)) return false;
  const length =
    document.end(node - 1) - document.start(node - 1) + document.end(next) - document.start(next);
  return length >= RUNNING_TEXT && /[\p{L},(]/u.test(document.source[document.end(node - 1) - 1]);
}

function isTextOf(document: Document, parent: number, node: number): boolean {
  return node < document.size && document.parent(node) === parent && document.isText(node);
}
