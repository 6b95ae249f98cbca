import { cached } from '../../collections.ts';
import type { Span } from '../../Page.ts';
import { best, top } from '../../statistics.ts';
import { editDistance } from '../encoding/primitiveDistance.ts';
import { squeeze } from '../page/Excerpt.ts';
import { textNodes, type NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';

/** Only so much of a value is compared in looking for the nearest text, and with so many texts. */
const COMPARED_LENGTH = 80;
const MAX_COMPARED = 30;
const searches = new WeakMap<PageIndex, TextSearch>();

/** Finds values in a page's visible text, ignoring whitespace and the edges of text nodes. */
export class TextSearch {
  private readonly page: PageIndex;
  private readonly nodes: number[];
  private readonly squeezed: string;
  /** For each character of `squeezed`, its text node. */
  private readonly owners: Int32Array;
  private readonly found = new Map<string, NodeRange[]>();

  private constructor(page: PageIndex) {
    this.page = page;
    this.nodes = textNodes(page.document, { from: 0, to: page.document.size });
    const texts = this.nodes.map((node) => comparable(page.text(node)));
    this.squeezed = texts.join('');
    this.owners = new Int32Array(this.squeezed.length);
    let offset = 0;
    texts.forEach(({ length }, index) => this.owners.fill(this.nodes[index], offset, (offset += length)));
  }

  static of(page: PageIndex): TextSearch {
    let search = searches.get(page);
    if (!search) searches.set(page, (search = new TextSearch(page)));
    return search;
  }

  /** Each occurrence, from its first text node to its last. */
  occurrences(value: string): NodeRange[] {
    return cached(this.found, value, () =>
      spansIn(this.squeezed, value).map(({ start, end }) => ({
        from: this.owners[start],
        to: this.owners[end - 1] + 1,
      })),
    );
  }

  /** The text, or the words of one, that a mistyped value most resembles. */
  nearest(value: string): string | undefined {
    const wanted = value.slice(0, COMPARED_LENGTH).toLowerCase();
    const pairs = Array.from(wanted.slice(1), (_, index) => wanted.slice(index, index + 2));
    const overlap = (text: string): number =>
      pairs.filter((pair) => text.toLowerCase().includes(pair)).length - text.length / 100;
    const texts = top(
      this.nodes.map((node) => this.page.text(node).slice(0, 10 * COMPARED_LENGTH)),
      MAX_COMPARED,
      overlap,
    );
    const count = wanted.split(' ').length;
    const phrases = texts.flatMap((text) => [
      text,
      ...text.split(' ').map((_, at, words) => words.slice(at, at + count).join(' ')),
    ]);
    const distance = (phrase: string): number =>
      editDistance(wanted, phrase.slice(0, COMPARED_LENGTH).toLowerCase());
    const nearest = best(phrases, (phrase) => -distance(phrase));
    return nearest !== undefined && distance(nearest) <= wanted.length / 2
      ? nearest.slice(0, 2 * COMPARED_LENGTH)
      : undefined;
  }
}

/** Where a value is in a text, whatever whitespace either has, and however its letters are composed. */
export function spansOf(text: string, value: string): Span[] {
  const spans = spansIn(comparable(text), value);
  if (spans.length === 0) return spans;
  const letters = Array.from(text.matchAll(/\S/gu)).flatMap(({ 0: letter, index }) =>
    Array<Span>(comparable(letter).length).fill({ start: index, end: index + letter.length }),
  );
  return spans.map(({ start, end }) => ({ start: letters[start].start, end: letters[end - 1].end }));
}

export function isSameValue(a: string, b: string): boolean {
  return comparable(a) === comparable(b);
}

/** A text with no whitespace, and with its letters and their accents apart. */
export function comparable(text: string): string {
  return squeeze(text).normalize('NFD');
}

function spansIn(text: string, value: string): Span[] {
  const spans: Span[] = [];
  const wanted = comparable(value);
  for (
    let start = wanted ? text.indexOf(wanted) : -1;
    start >= 0;
    start = text.indexOf(wanted, start + wanted.length)
  ) {
    // "cafe" is not in "café".
    if (!/^[\u0300-\u036f]/.test(text.charAt(start + wanted.length)))
      spans.push({ start, end: start + wanted.length });
  }
  return spans;
}
