// The server marks each element of a shown page with its range in the page's source.
// These functions go from elements to ranges of the source, and back.

export interface Span {
  start: number;
  end: number;
}

export const MAPPED = '[data-source]';

export function spanOf(element: Element | null): Span | undefined {
  const [start, end] = element?.getAttribute('data-source')?.split('-').map(Number) ?? [];
  return start === undefined || end === undefined ? undefined : { start, end };
}

/** Finds the part of a shown page that came from a span. Given the span's text, it can find part of a text node. */
export type Locate = (span: Span, text?: string) => Range | undefined;

export function locatorOf(page: Document): Locate {
  const elements = [...page.querySelectorAll(MAPPED)].flatMap((element) => {
    const span = spanOf(element);
    return span ? [{ element, ...span }] : [];
  });

  return (span, text) => {
    // In document order, the last element that holds the span is the innermost.
    const holder = elements.findLast(({ start, end }) => start <= span.start && span.end <= end);
    const range = page.createRange();
    if (
      holder &&
      (!holder.element.hasChildNodes() || (holder.start === span.start && holder.end === span.end))
    ) {
      range.selectNode(holder.element);
      return range;
    }

    const nodes = childrenWithin(holder?.element ?? page.body, span);
    const [first, last] = [nodes[0], nodes.at(-1)];
    if (!first || !last) return undefined;
    const part = first === last && text ? findText(first.nodeValue ?? '', text) : undefined;
    if (part) {
      range.setStart(first, part.start);
      range.setEnd(first, part.end);
    } else {
      range.setStartBefore(first);
      range.setEndAfter(last);
    }
    return range;
  };
}

/** The child nodes that overlap a span. Text has no mark, but lies between the marks of its neighbours. */
function childrenWithin(parent: Element, span: Span): Node[] {
  const within: Node[] = [];
  let position = 0;
  let next = parent.firstElementChild;
  for (const node of parent.childNodes) {
    const marks = spanOf(next);
    const isElement = node === next;
    const { start, end } = (isElement && marks) || { start: position, end: marks?.start ?? Infinity };
    if (start >= span.end) break;
    if (end > span.start) within.push(node);
    if (isElement) {
      position = marks?.end ?? position;
      next = next?.nextElementSibling ?? null;
    }
  }
  return within;
}

/** Where a value stands in a text whose whitespace has not been collapsed. */
export function findText(text: string, value: string): Span | undefined {
  const wanted = value.replace(/\s/g, '');
  const at = text.replace(/\s/g, '').indexOf(wanted);
  if (at < 0) return undefined;
  const offsets = [...text.matchAll(/\S/g)].map(({ index }) => index);
  const [start, last] = [offsets[at], offsets[at + wanted.length - 1]];
  return start === undefined || last === undefined ? undefined : { start, end: last + 1 };
}
