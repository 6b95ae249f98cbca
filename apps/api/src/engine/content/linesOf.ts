import { NO_NODE, ROOT, type Document } from '../html/index.ts';

/** A run of text with no line break in it: a paragraph, a heading, an item, a cell. A block of code is one line. */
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
const SPACE = 0x20;

export function linesOf(document: Document): Line[] {
  const lines: Line[] = [];
  let [linkEnd, codeEnd, code] = [ROOT, ROOT, NO_NODE];
  let line: Line | undefined;
  for (let node = ROOT + 1; node < document.size; node++) {
    if (!document.isText(node)) {
      const name = document.name(node);
      if (name === 'title') node = document.after(node) - 1;
      else if (name === 'pre' && node >= codeEnd) [code, codeEnd] = [node, document.after(node)];
      else if (name === 'button' || (name === 'a' && document.attribute(node, 'href') !== undefined))
        linkEnd = Math.max(linkEnd, document.after(node));
      continue;
    }
    const isCode = node < codeEnd;
    if (!line || (isCode ? line.holder !== code : document.isOnNewLine(node))) {
      const holder = isCode ? code : document.parent(node);
      line = { first: node, last: node, holder, length: 0, linked: 0, key: 0 };
      lines.push(line);
    }
    while (document.after(line.holder) <= node) line.holder = document.parent(line.holder);
    line.last = node;
    extend(line, document.decoded(node), node < linkEnd && !isCode);
  }
  return lines;
}

function extend(line: Line, text: string, isLinked: boolean): void {
  let { key } = line;
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code <= SPACE) continue;
    length += code < FIRST_WIDE_CHARACTER ? 1 : WIDE_LENGTH;
    key = (Math.imul(key, 31) + code) | 0;
  }
  line.key = key;
  line.length += length;
  if (isLinked) line.linked += length;
}

export function textOf(document: Document, { first, last }: Line): string {
  let text = '';
  for (let node = first; node <= last; node++) {
    if (document.isText(node)) text += (document.isSpaced(node) ? ' ' : '') + document.decoded(node);
  }
  return text;
}
