import { EMPTY_HASH, mix, mixText } from '../hierarchy/summary/hash.ts';
import { ROOT, type Document } from '../html/index.ts';

/**
 * A page's fingerprint: a number for each kind of place that holds text, ascending. The high bits are a hash of the
 * markup that leads there, and the low ones of what it says.
 */
export type Layout = ArrayLike<number>;

const TEXT_BITS = 8;
/** With the text's, they fit an integer that JavaScript stores unboxed. */
const PLACE_BITS = 22;
/** A page with more keeps those with the smallest hashes, which are the same ones on its siblings. */
const MAX_PLACES = 400;
/** Their classes tell of one page, such as its category, and not of its template. */
const PAGE_WIDE = new Set(['html', 'body']);
/** What follows is a serial number, a hash, or another class. */
const CLASS_STEM = /^\s*[a-z_-]*/i;

export function placesIn(layout: Layout): number[] {
  return Array.from(layout, placeIn);
}

export function placeIn(entry: number): number {
  return entry >> TEXT_BITS;
}

/**
 * An element with a class is known by the path of such boxes that leads to it, so that cards in a list differ from
 * the same cards under "related". The path starts at the box around the main heading, since the wrappers further out
 * change from page to page. An element with no class is known by the blocks between it and its box.
 */
export function layoutOf(page: Document): number[] {
  // A page is of its template whether or not its style sheets are at hand.
  const document = page.inSight('all');
  const [heading = ROOT] = document.elements('h1');
  const places = new Int32Array(document.size).fill(EMPTY_HASH);
  const boxes = new Int32Array(document.size).fill(EMPTY_HASH);
  const texts = new Map<number, number>();
  for (let node = ROOT + 1; node < document.size; node++) {
    const parent = document.parent(node);
    const name = document.name(node);
    if (document.isText(node)) {
      const place = topBits(places[parent], PLACE_BITS);
      texts.set(place, mixSample(texts.get(place) ?? EMPTY_HASH, document, node));
    } else if (name === 'title' && !document.isXml) {
      node = document.after(node) - 1;
    } else {
      const stem = PAGE_WIDE.has(name) ? '' : stemOf(document, node);
      const above = document.contains(node, heading) ? EMPTY_HASH : boxes[parent];
      boxes[node] = stem ? mixText(mixText(above, name), stem) : boxes[parent];
      if (stem) places[node] = boxes[node];
      else places[node] = document.isBlock(node) ? mixText(places[parent], name) : places[parent];
    }
  }
  const entries = Int32Array.from(texts, ([place, text]) => (place << TEXT_BITS) | topBits(text, TEXT_BITS));
  return Array.from(entries.sort().subarray(0, MAX_PLACES));
}

/** A text's length and three of its characters stand for it. */
function mixSample(hash: number, document: Document, text: number): number {
  const { source } = document;
  const [start, end] = [document.start(text), document.end(text)];
  const opening = mix(mix(hash, end - start), source.charCodeAt(start + 1));
  return mix(mix(opening, source.charCodeAt((start + end) >> 1)), source.charCodeAt(end - 1));
}

function stemOf(document: Document, element: number): string {
  const classes = document.attribute(element, 'class');
  return classes ? (CLASS_STEM.exec(classes)?.[0].trim() ?? '') : '';
}

/** Fibonacci hashing. */
function topBits(hash: number, count: number): number {
  return Math.imul(hash, 0x9e3779b1) >>> (32 - count);
}
