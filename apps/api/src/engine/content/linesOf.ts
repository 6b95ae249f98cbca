import { HEADINGS, NO_NODE, ROOT, type Document } from '../html/index.ts';
import { isDataTable } from './gridOf.ts';

/** A run of text with no line break in it: a paragraph, a heading, an item. A block of code or a table of data is one line. */
export interface Line {
  /** Its first and last text nodes. */
  first: number;
  last: number;
  /** The innermost element that holds all of it. */
  holder: number;
  /** Its characters other than spaces, weighed so that a sentence is about as long in any script. */
  length: number;
  /** How much of the length is in links and buttons. */
  linked: number;
  /** A hash of its text. */
  key: number;
}

/** From here on, Unicode has the scripts in which a character is a syllable or a word. */
const FIRST_WIDE_CHARACTER = 0x2e80;
const WIDE_LENGTH = 3;
const [SPACE, FIXED_SPACE] = [0x20, 0xa0];

export function linesOf(document: Document): Line[] {
  const lines: Line[] = [];
  let [linkEnd, wholeEnd, whole] = [ROOT, ROOT, NO_NODE];
  let line: Line | undefined;
  for (let node = ROOT + 1; node < document.size; node++) {
    const isInWhole = node < wholeEnd;
    if (document.isText(node)) {
      if (!line || (isInWhole ? line.holder !== whole : document.isOnNewLine(node))) {
        line = {
          first: node,
          last: node,
          holder: isInWhole ? whole : document.parent(node),
          length: 0,
          linked: 0,
          key: 0,
        };
        lines.push(line);
      }
      while (document.after(line.holder) <= node) line.holder = document.parent(line.holder);
      line.last = node;
      extend(line, document.decoded(node), node < linkEnd);
      continue;
    }
    const name = document.name(node);
    if (name === 'title' && !document.isXml) node = document.after(node) - 1;
    else if (
      (name === 'button' && !isQuestion(document, node)) ||
      (name === 'a' && document.attribute(node, 'href') !== undefined)
    )
      linkEnd = Math.max(linkEnd, document.after(node));
    else if (!isInWhole && (name === 'pre' || (name === 'table' && isDataTable(document, node))))
      [whole, wholeEnd] = [node, document.after(node)];
  }
  return lines.filter(({ length }) => length > 0);
}

/** A button that unfolds a section, as in a list of questions, is that section's heading. */
export function isQuestion(document: Document, element: number): boolean {
  if (document.name(element) !== 'button') return false;
  return (
    HEADINGS.includes(document.name(document.parent(element))) ||
    (document.attribute(element, 'aria-expanded') !== undefined && /[?？؟]$/.test(document.text(element)))
  );
}

function extend(line: Line, text: string, isLinked: boolean): void {
  let { key } = line;
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code <= SPACE || code === FIXED_SPACE) continue;
    length += code < FIRST_WIDE_CHARACTER ? 1 : WIDE_LENGTH;
    key = mix(key, code);
  }
  line.key = key;
  line.length += length;
  if (isLinked) line.linked += length;
}

const mix = (hash: number, code: number): number => (Math.imul(hash, 31) + code) | 0;

export function hashOf(text: string, start: number): number {
  let hash = start;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

export function textOf(document: Document, { first, last }: Line): string {
  let text = '';
  for (let node = first; node <= last; node++) {
    if (document.isText(node)) text += (document.isSpaced(node) ? ' ' : '') + document.decoded(node);
  }
  return text;
}

/** Text counts as prose from the first of these lengths, and wholly from the second. */
const [SHORT, LONG] = [30, 100];

/** How much of a line is running text. */
export function proseOf({ length, linked }: Line): number {
  return linked > length * 0.7
    ? 0
    : length * Math.min(1, Math.max(0, (length - linked - SHORT) / (LONG - SHORT)));
}

/** A heading holds its text this many elements deep at most. */
const MAX_DEPTH = 4;

/** 1 to 6 in a heading, and otherwise 0. */
export function levelOf(document: Document, line: Line): number {
  for (
    let node = line.holder, depth = 0;
    node > ROOT && depth < MAX_DEPTH;
    node = document.parent(node), depth++
  ) {
    const level = HEADINGS.indexOf(document.name(node)) + 1;
    if (level > 0) return level;
  }
  return 0;
}
