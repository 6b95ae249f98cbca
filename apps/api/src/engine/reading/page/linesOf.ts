import { collapseWhitespace, ROOT, type Document } from '../../html/index.ts';

/** The text that a person sees between two line breaks. */
export interface Line {
  index: number;
  text: string;
  /** Its text nodes, and where each starts in `text`. */
  nodes: number[];
  starts: number[];
}

/** Stands where two elements meet with no space, so that a label and its value are never taken for one word. */
export const JOINT = '\u200a';
const WORD_END = /[\p{L}\p{N}]$/u;
const WORD_START = /^[\p{L}\p{N}]/u;

export function linesOf(document: Document, from = ROOT, to = document.size): Line[] {
  const lines: Line[] = [];
  let line: Line | undefined;
  let previous = '';
  for (let node = from; node < to; node++) {
    if (!document.isText(node) || document.name(document.parent(node)) === 'title') continue;
    const text = collapseWhitespace(document.decoded(node));
    if (!line || document.isOnNewLine(node)) {
      lines.push((line = { index: lines.length, text: '', nodes: [], starts: [] }));
    } else if (document.isSpaced(node)) {
      line.text += ' ';
    } else if (WORD_START.test(text) && WORD_END.test(previous.slice(-1))) {
      line.text += JOINT;
    }
    line.nodes.push(node);
    line.starts.push(line.text.length);
    line.text += previous = text;
  }
  return lines;
}
