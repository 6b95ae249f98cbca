import { collapseWhitespace, decodeText, type Document, type Sight } from '../../html/index.ts';
import type { Span } from '../../Page.ts';
import type { Variant } from '../../reading/index.ts';
import { sourceSpan, textNodes, type NodeRange } from './NodeRange.ts';
import type { PageIndex } from './PageIndex.ts';

/** Some text from a page, and where it came from. */
export interface Excerpt {
  page: PageIndex;
  range: NodeRange;
  /** With its line breaks, which the paragraph encoding splits at. */
  text: string;
  /** All of the range's visible text; a part of it; or hidden in markup, as a link's address is. */
  source: 'nodes' | 'part' | 'markup';
  /** For a part: the number of characters before it in the range, not counting whitespace. */
  offset: number;
  /** For a product's page that is read once for each of its variants: which one. */
  variant?: Variant;
}

export function excerptOf(page: PageIndex, range: NodeRange): Excerpt {
  const { document } = page;
  let text = '';
  for (let node = range.from; node < range.to; node++) {
    if (!document.isText(node)) continue;
    text += (document.isOnNewLine(node) ? '\n' : document.isSpaced(node) ? ' ' : '') + document.decoded(node);
  }
  return { page, range, text: text.trim(), source: 'nodes', offset: 0 };
}

/** An excerpt whose text is read only if it is asked for. */
export function lazyExcerpt(page: PageIndex, range: NodeRange): Excerpt {
  return new LazyExcerpt(page, range);
}

/** A class, since V8 keeps an object literal's getter, and with it the whole page, until a full garbage collection. */
class LazyExcerpt implements Excerpt {
  readonly page: PageIndex;
  readonly range: NodeRange;
  readonly source = 'nodes';
  readonly offset = 0;
  private known: string | undefined = undefined;

  constructor(page: PageIndex, range: NodeRange) {
    this.page = page;
    this.range = range;
  }

  get text(): string {
    return (this.known ??= excerptOf(this.page, this.range).text);
  }
}

/** The same nodes in another sight, if one is given. A part of a text stays as it is. */
export function excerptInSight(excerpt: Excerpt, sight: Sight | undefined): Excerpt {
  const page = sight && excerpt.source === 'nodes' ? excerpt.page.inSight(sight) : excerpt.page;
  return page === excerpt.page ? excerpt : lazyExcerpt(page, excerpt.range);
}

/** A value that is not visible text, and is shown at the element that carries it. */
export function markupExcerpt(page: PageIndex, node: number, text: string): Excerpt {
  return { page, range: { from: node, to: node + 1 }, text: text.trim(), source: 'markup', offset: 0 };
}

/** The parts of an excerpt at the given spans of its text, which are in order. */
export function partsOf(excerpt: Excerpt, spans: Span[]): Excerpt[] {
  let { offset } = excerpt;
  let passed = 0;
  return spans.map(({ start, end }) => {
    if (end - start === excerpt.text.length) return excerpt;
    if (start > passed) offset += squeeze(excerpt.text.slice(passed, start)).length;
    passed = start;
    const source = excerpt.source === 'markup' ? 'markup' : 'part';
    return { page: excerpt.page, range: excerpt.range, text: excerpt.text.slice(start, end), source, offset };
  });
}

export function valueOf({ text }: Excerpt): string {
  return collapseWhitespace(text);
}

export function squeeze(text: string): string {
  return text.replace(/\s+/g, '');
}

/** Where an excerpt is in its page's source. */
export function spanOf({ page: { document }, range, text, source, offset }: Excerpt): Span {
  if (source === 'part') {
    const { starts, ends } = characterSpans(document, range);
    return { start: starts[offset], end: ends[offset + squeeze(text).length - 1] };
  }
  const texts = source === 'nodes' ? textNodes(document, range) : [];
  if (texts.length > 0)
    return { start: document.start(texts[0]), end: document.end(texts[texts.length - 1]) };
  return sourceSpan(document, { from: range.from, to: document.after(range.from) });
}

/** The visible text within a span of the source, if there is any. */
export function excerptIn(page: PageIndex, span: Span): Excerpt | undefined {
  const { document } = page;
  const whole = excerptOf(page, { from: document.nodeAt(span.start), to: document.nodeAt(span.end - 1) + 1 });
  const inText = textSpanOf(whole, span);
  return inText && partsOf(whole, [inText])[0];
}

/** The part of an excerpt's text that lies within a span of the source. */
export function textSpanOf({ page, range, text }: Excerpt, span: Span): Span | undefined {
  const { starts } = characterSpans(page.document, range);
  const first = starts.findIndex((start) => start >= span.start);
  const last = starts.findLastIndex((start) => start < span.end);
  const offsets = characterOffsets(text);
  return first < 0 || last < first ? undefined : { start: offsets[first], end: offsets[last] + 1 };
}

/** Where each character of a text is that is not whitespace. */
function characterOffsets(text: string): number[] {
  return Array.from(text.matchAll(/\S/g), ({ index }) => index);
}

/** The whole of a record in the source, tags included. */
export function recordSpan(record: Excerpt): Span {
  return record.source === 'part' ? spanOf(record) : sourceSpan(record.page.document, record.range);
}

interface CharacterSpans {
  starts: number[];
  ends: number[];
}

/** The parts of one long text share their range, so that it is measured once. */
const measured = new WeakMap<NodeRange, CharacterSpans>();

/** The source of each character of a range's text that is not whitespace. An entity is one character. */
function characterSpans(document: Document, range: NodeRange): CharacterSpans {
  const known = measured.get(range);
  if (known) return known;
  const spans: CharacterSpans = { starts: [], ends: [] };
  for (const node of textNodes(document, range)) {
    if (document.decimalMarkBefore(node)) {
      spans.starts.push(document.start(node));
      spans.ends.push(document.start(node));
    }
    const units = document.isLiteral(node) ? /\S/g : /&#?\w+;?|\S/g;
    for (const { 0: unit, index } of document.rawContent(node).matchAll(units)) {
      const start = document.start(node) + index;
      const decoded = decodeText(unit);
      for (let i = 0; i < squeeze(decoded).length; i++) {
        spans.starts.push(decoded === unit ? start + i : start);
        spans.ends.push(decoded === unit ? start + i + 1 : start + unit.length);
      }
    }
  }
  measured.set(range, spans);
  return spans;
}
