import { ROOT, type Document } from '../../html/index.ts';
import { InputError } from '../../InputError.ts';
import type { Span } from '../../Page.ts';
import { commonAncestor, lineage, rangeOf, textNodes, type NodeRange } from './NodeRange.ts';

/** The siblings that hold the text of a block, however its ends cut through tags and words. */
export function enclosedRange(document: Document, { start, end }: Span): NodeRange {
  const { length } = document.source;
  if (!(start >= 0 && start < end && end <= length)) {
    throw new InputError(
      `The block from ${start} to ${end} is not a part of the page, which has ${length} characters.`,
    );
  }
  const around = { from: document.nodeAt(start), to: document.nodeAt(end - 1) + 1 };
  const texts = textNodes(document, around).filter((text) => document.end(text) > start);
  if (texts.length === 0)
    throw new InputError('The block holds no text. Enclose a part of the page that shows some.');
  const [first, last] = [texts[0], texts[texts.length - 1]];
  const holder = commonAncestor(document, first, last);
  const childHolding = (text: number): number =>
    lineage(document, text).find((node) => document.parent(node) === holder) ?? text;
  let range = { from: childHolding(first), to: document.after(childHolding(last)) };
  for (let node = document.parent(range.from); node !== ROOT; node = document.parent(node)) {
    if (textNodes(document, rangeOf(document, node)).length > textNodes(document, range).length) break;
    range = rangeOf(document, node);
    if (document.isBlock(node)) break;
  }
  return range;
}
